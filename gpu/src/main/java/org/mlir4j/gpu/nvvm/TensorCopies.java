package org.mlir4j.gpu.nvvm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Asynchronous copies of a box of a tensor, which a tensor map describes. */
public final class TensorCopies {
  private static final String TILE_LOAD = "#nvvm.tma_load_mode<tile>";
  private static final String TILE_STORE = "#nvvm.tma_store_mode<tile>";

  private TensorCopies() {}

  /** How the elements that are loaded lie in the tensor. */
  @Enumeration(attribute = "nvvm.tma_load_mode", width = 32)
  public enum LoadMode {
    TILE,
    IM2COL,
    IM2COL_W,
    IM2COL_W_128,
    TILE_GATHER4
  }

  /** How the elements that are stored lie in the tensor. */
  @Enumeration(attribute = "nvvm.tma_store_mode", width = 32)
  public enum StoreMode {
    TILE,
    IM2COL,
    TILE_SCATTER4
  }

  /** How a stored element combines with the one that is there. */
  @Enumeration(attribute = "nvvm.tma_redux_kind", width = 32)
  public enum Combination {
    ADD,
    MIN,
    MAX,
    INC,
    DEC,
    AND,
    OR,
    XOR
  }

  /** An op on a box. */
  public abstract static class BoxOp extends NvvmOp implements SizedOperandSegments {
    final void verifyBox(Enum<?> mode, int coordinates, int offsets) {
      boolean isImage = word(mode).startsWith("im2col");
      int least = word(mode).endsWith("4") ? 5 : isImage ? 3 : 1;
      require(
          coordinates >= least && coordinates <= 5,
          "the mode %s needs from %s to 5 coordinates",
          word(mode),
          least);
      int wanted =
          !isImage || mode instanceof StoreMode ? 0 : mode == LoadMode.IM2COL ? coordinates - 2 : 2;
      require(offsets == wanted, "it needs %s im2col offsets, not %s", wanted, offsets);
    }

    /** The modes for four rows name a column and those rows of a matrix. */
    final IntrinsicCall onBox(String name, Enum<?> mode, int coordinates) {
      return callOf(
          "cp.async.bulk.tensor."
              + name
              + "."
              + word(mode).replace('_', '.')
              + "."
              + (word(mode).endsWith("4") ? 2 : coordinates)
              + "d");
    }

    @Override
    public int oldestChip() {
      return 90;
    }
  }

  /** Loads a box into the shared memory of one block or several, and tells a barrier. */
  @Op("nvvm.cp.async.bulk.tensor.shared.cluster.global")
  @Format(
      "$target `,` $map `,` $barrier `,` `box` `[` $coordinates `]` (`im2col` `[` $offsets^ `]`)? (`multicast_mask` `=` $blocks^)? (`l2_cache_hint` `=` $hint^)? (`predicate` `=` $predicate^)? attr-dict `:` type($target) `,` type($map)")
  public abstract static class CpAsyncBulkTensorGlobalToSharedClusterOp extends BoxOp {
    @Operand(Holds.AnyShared.class)
    public abstract Value target();

    @Operand(Takes.DefaultPointer.class)
    public abstract Value map();

    @Operand(Is.I32.class)
    public abstract OperandRange coordinates();

    @Operand(Holds.Shared.class)
    public abstract Value barrier();

    @Operand(Holds.I16.class)
    public abstract OperandRange offsets();

    @Operand(Holds.I16.class)
    public abstract @Nullable Value blocks();

    @Operand(Is.I64.class)
    public abstract @Nullable Value hint();

    @Property(byDefault = TILE_LOAD)
    public abstract LoadMode mode();

    @Property(value = As.Bool.class, name = "isCTAOnly", byDefault = "false")
    public abstract boolean isOwn();

    @Property
    public abstract @Nullable CtaGroup group();

    @Operand(Is.I1.class)
    public abstract @Nullable Value predicate();

    private boolean hasText() {
      return !isOwn() && (mode() == LoadMode.TILE || mode() == LoadMode.IM2COL);
    }

    @Override
    protected void verifySelf() {
      if (predicate() != null) {
        require(hasText(), "a predicate needs the cluster's memory, and the mode tile or im2col");
      } else {
        require(
            isOwn() == MemorySpace.SHARED.holds(target().type()),
            "its target must be in address space 3 with isCTAOnly, and in 7 without");
        require(
            !isOwn() || (blocks() == null && group() == null),
            "a copy to the block's own memory has no multicast and no group");
      }
      verifyBox(mode(), coordinates().size(), offsets().size());
    }

    @Override
    public boolean runsOn(Chip chip) {
      return chip.version() >= 90;
    }

    @Override
    public int oldestChip() {
      return group() == null ? 90 : 100;
    }

    @Override
    @Nullable IntrinsicCall intrinsic() {
      CtaGroup group = group();
      IntrinsicCall call =
          onBox("g2s" + when(isOwn(), ".cta"), mode(), coordinates().size())
              .with(List.of(target(), barrier(), map()))
              .with(coordinates())
              .with(offsets());
      return predicate() != null
          ? null
          : isOwn()
              ? call.withHint(hint())
              : call.withMulticast(blocks(), hint())
                  .withConstant(32, group == null ? 0 : group.blocks());
    }

    @Override
    public @Nullable String ptx() {
      int rank = coordinates().size();
      int rest = (blocks() == null ? 0 : 1) + (hint() == null ? 0 : 1);
      CtaGroup group = group();
      return !hasText()
          ? null
          : guard(predicate())
              + "cp.async.bulk.tensor."
              + rank
              + "d.shared::cluster.global.mbarrier::complete_tx::bytes"
              + when(!offsets().isEmpty(), ".im2col")
              + when(blocks() != null, ".multicast::cluster")
              + (group == null ? "" : ".cta_group::" + group.blocks())
              + when(hint() != null, ".L2::cache_hint")
              + " [$0], [$1, {"
              + placeholders(2, rank, ",")
              + "} ], [$"
              + (rank + 2)
              + "]"
              + when(
                  !offsets().isEmpty(), ",{" + placeholders(rank + 3, offsets().size(), ",") + "}")
              + when(rest > 0, ", " + placeholders(rank + 3 + offsets().size(), rest, ", "))
              + ";";
    }
  }

  /** Brings a box into the second cache. */
  @Op("nvvm.cp.async.bulk.tensor.prefetch")
  @Format(
      "$map `,` `box` `[` $coordinates `]` (`im2col` `[` $offsets^ `]`)? (`l2_cache_hint` `=` $hint^)? attr-dict `:` type($map)")
  public abstract static class CpAsyncBulkTensorPrefetchOp extends BoxOp {
    @Operand(Takes.DefaultPointer.class)
    public abstract Value map();

    @Operand(Is.I32.class)
    public abstract OperandRange coordinates();

    @Operand(Holds.I16.class)
    public abstract OperandRange offsets();

    @Property(byDefault = TILE_LOAD)
    public abstract LoadMode mode();

    @Operand(Is.I64.class)
    public abstract @Nullable Value hint();

    @Override
    protected void verifySelf() {
      verifyBox(mode(), coordinates().size(), offsets().size());
    }

    @Override
    IntrinsicCall intrinsic() {
      return onBox("prefetch", mode(), coordinates().size())
          .with(map())
          .with(coordinates())
          .with(offsets())
          .withHint(hint());
    }
  }

  /** Writes a box from shared memory. */
  public abstract static class BoxStoreOp extends BoxOp {
    @Operand(PointerType.class)
    public abstract Value map();

    @Operand(Holds.Shared.class)
    public abstract Value source();

    @Operand(Is.I32.class)
    public abstract OperandRange coordinates();

    @Operand(Is.I64.class)
    public abstract @Nullable Value hint();

    @Property(byDefault = TILE_STORE)
    public abstract StoreMode mode();

    @Override
    protected void verifySelf() {
      verifyBox(mode(), coordinates().size(), 0);
    }

    final IntrinsicCall store(String name) {
      return onBox(name, mode(), coordinates().size())
          .with(source())
          .withPointer(map(), 0)
          .with(coordinates())
          .withHint(hint());
    }
  }

  /** Stores a box. */
  @Op("nvvm.cp.async.bulk.tensor.global.shared.cta")
  @Format(
      "$map `,` $source `,` `box` `[` $coordinates `]` (`l2_cache_hint` `=` $hint^)? (`,` `predicate` `=` $predicate^)? attr-dict `:` type($map) `,` type($source)")
  public abstract static class CpAsyncBulkTensorSharedCTAToGlobalOp extends BoxStoreOp {
    @Operand(Is.I1.class)
    public abstract @Nullable Value predicate();

    private boolean hasText() {
      return mode() == StoreMode.TILE && hint() == null;
    }

    @Override
    protected void verifySelf() {
      require(MemorySpace.GENERIC.holds(map().type()), "its tensor map needs a generic pointer");
      require(
          predicate() == null || hasText(), "a predicate needs the mode tile, and no cache hint");
      super.verifySelf();
    }

    @Override
    @Nullable IntrinsicCall intrinsic() {
      return predicate() != null ? null : store("s2g");
    }

    @Override
    public @Nullable String ptx() {
      int rank = coordinates().size();
      return !hasText()
          ? null
          : guard(predicate())
              + "cp.async.bulk.tensor."
              + rank
              + "d.global.shared::cta.bulk_group [$0, {"
              + placeholders(2, rank, ", ")
              + "} ], [$1];";
    }
  }

  /** Combines a box with what the tensor holds. */
  @Op("nvvm.cp.async.bulk.tensor.reduce")
  @Format(
      "$map `,` $source `,` `box` `[` $coordinates `]` (`l2_cache_hint` `=` $hint^)? attr-dict `:` type($map) `,` type($source)")
  public abstract static class CpAsyncBulkTensorReduceOp extends BoxStoreOp {
    @Property
    public abstract Combination redKind();

    @Override
    protected void verifySelf() {
      require(mode() != StoreMode.TILE_SCATTER4, "a reduction cannot scatter");
      super.verifySelf();
    }

    @Override
    IntrinsicCall intrinsic() {
      return store("reduce." + word(redKind()));
    }
  }
}
