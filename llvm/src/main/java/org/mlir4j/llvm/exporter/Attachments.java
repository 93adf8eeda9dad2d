package org.mlir4j.llvm.exporter;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.llvm.LoadOp;
import org.mlir4j.llvm.MemoryAccessOp;
import org.mlir4j.llvm.StoreOp;
import org.mlir4j.llvm.attribute.AccessGroupAttr;
import org.mlir4j.llvm.attribute.AliasScopeAttr;
import org.mlir4j.llvm.attribute.DereferenceableAttr;
import org.mlir4j.llvm.attribute.LoopAnnotationAttr;
import org.mlir4j.llvm.attribute.MmraTagAttr;
import org.mlir4j.llvm.attribute.TbaaTagAttr;

/** Writes the metadata that follows an instruction. */
final class Attachments {
  private Attachments() {}

  private static void attach(Section section, String kind, Function<Metadata, String> node) {
    section.out.put(", !").put(kind).put(' ').later(() -> node.apply(section.metadata));
  }

  private static void tuple(Section section, String kind, String operands) {
    attach(section, kind, metadata -> metadata.tuple(operands));
  }

  static void access(Section section, MemoryAccessOp op) {
    aliasing(section, op.accessGroups(), op.aliasScopes(), op.noaliasScopes(), op.tbaa());
    if (op instanceof LoadOp load) {
      hints(section, load.nontemporal(), load.invariantGroup());
      if (load.invariant()) {
        tuple(section, "invariant.load", "");
      }
      dereferenceable(section, load.dereferenceable());
    } else if (op instanceof StoreOp store) {
      hints(section, store.nontemporal(), store.invariantGroup());
    }
  }

  static void hints(Section section, boolean nontemporal, boolean invariantGroup) {
    if (nontemporal) {
      tuple(section, "nontemporal", "i32 1");
    }
    if (invariantGroup) {
      tuple(section, "invariant.group", "");
    }
  }

  /**
   * An instruction has room for one type tag. With none it may alias anything, which is safe for
   * several.
   */
  static void aliasing(
      Section section,
      @Nullable List<AccessGroupAttr> groups,
      @Nullable List<AliasScopeAttr> scopes,
      @Nullable List<AliasScopeAttr> apart,
      @Nullable List<TbaaTagAttr> tags) {
    if (tags != null && tags.size() == 1) {
      attach(section, "tbaa", metadata -> metadata.of(tags.getFirst()));
    }
    if (scopes != null && !scopes.isEmpty()) {
      attach(section, "alias.scope", metadata -> metadata.list(scopes));
    }
    if (apart != null && !apart.isEmpty()) {
      attach(section, "noalias", metadata -> metadata.list(apart));
    }
    if (groups != null && !groups.isEmpty()) {
      attach(section, "llvm.access.group", metadata -> metadata.oneOrList(groups));
    }
  }

  static void dereferenceable(Section section, @Nullable DereferenceableAttr promise) {
    if (promise != null) {
      tuple(
          section,
          promise.mayBeNull() ? "dereferenceable_or_null" : "dereferenceable",
          "i64 " + promise.bytes());
    }
  }

  static void weights(Section section, int @Nullable [] weights) {
    if (weights != null && weights.length > 0) {
      tuple(section, "prof", "!\"branch_weights\", " + Metadata.integers(weights));
    }
  }

  static void loop(Section section, @Nullable LoopAnnotationAttr loop) {
    if (loop != null) {
      attach(section, "llvm.loop", metadata -> metadata.of(loop));
    }
  }

  /** The tags that relax the memory model. */
  static void memoryModel(Section section, Operation op) {
    Attribute given = op.attribute("llvm.mmra");
    List<Attribute> tags =
        given == null
            ? List.of()
            : given instanceof ArrayAttr list ? list.elements() : List.of(given);
    if (!tags.stream().allMatch(MmraTagAttr.class::isInstance)) {
      throw op.error("'llvm.mmra' must be a #llvm.mmra_tag or a list of them");
    }
    if (!tags.isEmpty()) {
      List<MmraTagAttr> sorted =
          tags.stream()
              .map(MmraTagAttr.class::cast)
              .distinct()
              .sorted(Comparator.comparing(MmraTagAttr::prefix).thenComparing(MmraTagAttr::suffix))
              .toList();
      attach(section, "mmra", metadata -> metadata.oneOrList(sorted));
    }
  }
}
