package org.mlir4j.fortran.transform;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.ArrayCoorOp;
import org.mlir4j.fortran.Bounds;
import org.mlir4j.fortran.DeclareOp;
import org.mlir4j.fortran.DummyScopeOp;
import org.mlir4j.fortran.EmboxOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.ReboxOp;
import org.mlir4j.fortran.SliceOp;
import org.mlir4j.fortran.cg.FirCg;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Spells out shapes and slices as operands of the ops that use them, and drops the declarations of
 * variables.
 */
@PassDef(value = "cg-rewrite", on = "builtin.module")
public record CodeGenRewrite(
    @Option("Keep declarations, as fircg.ext_declare") boolean preserveDeclare)
    implements LocalPass {
  @Override
  public boolean transform(Operation root) {
    boolean changed = false;
    Rewriter rewriter = new Rewriter(root.context());
    List<Operation> ops = root.findAll(Operation.class);
    for (int i = 0; i < ops.size(); i++) {
      if (ops.get(i) instanceof FirOp op
          && op != root
          && (op.parentBlock().isEntry() || op.parentBlock().hasPredecessors())) {
        changed |= rewriter.replaceIfPresent(op, spellOut(op, rewriter));
      }
    }
    return Edits.eraseUnused(root) || changed;
  }

  /** The operands of a slice, which are empty if there is none. */
  private record Section(List<Value> triples, List<Value> path, List<Value> substring) {
    private static final Section WHOLE = new Section(List.of(), List.of(), List.of());

    static Section of(Operation user, @Nullable Value slice) {
      if (slice == null) {
        return WHOLE;
      }
      if (slice.definingOp() instanceof SliceOp op) {
        return new Section(op.triples(), op.fields(), op.substr());
      }
      throw user.error("its slice must come straight from fir.slice");
    }
  }

  private static Bounds bounds(Operation user, @Nullable Value shape) {
    Bounds bounds = Bounds.of(shape);
    if (bounds == null) {
      throw user.error("its shape must come straight from fir.shape, fir.shift or fir.shape_shift");
    }
    return bounds;
  }

  private @Nullable Value spellOut(FirOp op, Rewriter rewriter) {
    if (op instanceof ArrayCoorOp element) {
      return address(element, Edits.at(op, rewriter));
    }
    if (op instanceof DeclareOp declare) {
      return declare(declare, Edits.at(op, rewriter));
    }
    if (op instanceof EmboxOp box) {
      return describe(box, Edits.at(op, rewriter));
    }
    if (op instanceof ReboxOp box) {
      return redescribe(box, Edits.at(op, rewriter));
    }
    return op instanceof DummyScopeOp scope
        ? Fir.undefined(Edits.at(op, rewriter), scope.res().type())
        : null;
  }

  /** array_coor → ext_array_coor */
  private static Value address(ArrayCoorOp op, Builder builder) {
    Bounds bounds = bounds(op, op.shape());
    Section section = Section.of(op, op.slice());
    return FirCg.extArrayCoor(
        builder,
        op.res().type(),
        op.memref(),
        bounds.extents(),
        bounds.origins(),
        section.triples,
        section.path,
        op.indices(),
        op.typeparams());
  }

  /** declare x → x, or ext_declare x */
  private Value declare(DeclareOp op, Builder builder) {
    if (!preserveDeclare) {
      return Fir.cast(builder, op.res().type(), op.memref());
    }
    Bounds bounds = bounds(op, op.shape());
    return FirCg.extDeclare(
        builder,
        op.res().type(),
        op.memref(),
        bounds.extents(),
        bounds.origins(),
        op.typeparams(),
        op.dummyScope(),
        op.storage(),
        op.storageOffset(),
        op.uniqueName(),
        op.argumentNumber());
  }

  /** rebox → ext_rebox */
  private static Value redescribe(ReboxOp op, Builder builder) {
    Bounds bounds = bounds(op, op.shape());
    Section section = Section.of(op, op.slice());
    return FirCg.extRebox(
        builder,
        op.res().type(),
        op.box(),
        bounds.extents(),
        bounds.origins(),
        section.triples,
        section.path,
        section.substring);
  }

  /** embox array → ext_embox */
  private static @Nullable Value describe(EmboxOp op, Rewriter rewriter) {
    Bounds bounds = bounds(op, op.shape());
    if (op.shape() == null) {
      if (!(FirTypes.pointeeOrSelf(op.memref().type()) instanceof SequenceType array
          && array.hasConstantShape())) {
        return null;
      }
      bounds =
          new Bounds(
              List.of(),
              Arrays.stream(array.shape())
                  .mapToObj(extent -> Fir.index(rewriter, extent))
                  .toList());
    }
    Section section = Section.of(op, op.slice());
    return FirCg.extEmbox(
        rewriter,
        op.res().type(),
        op.memref(),
        bounds.extents(),
        bounds.origins(),
        section.triples,
        section.path,
        section.substring,
        op.typeparams(),
        op.sourceBox(),
        op.allocator());
  }
}
