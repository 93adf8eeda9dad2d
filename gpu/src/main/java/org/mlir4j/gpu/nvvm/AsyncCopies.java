package org.mlir4j.gpu.nvvm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Copies of bytes that go on while the thread does. */
public final class AsyncCopies {
  private AsyncCopies() {}

  /** Which caches a load goes through. */
  @Enumeration(attribute = "nvvm.load_cache_modifier", width = 32, brackets = false)
  public enum Caching {
    CA,
    CG,
    CS,
    LU,
    CV
  }

  /** Copies 4, 8 or 16 bytes to shared memory; or fewer, and zeros for the rest. */
  @Op("nvvm.cp.async.shared.global")
  @Format(
      "$target `,` $source `,` $size `,` `cache` `=` $modifier (`,` $sourceSize^)? attr-dict `:` type(operands)")
  public abstract static class CpAsyncOp extends NvvmOp {
    @Operand(Holds.Shared.class)
    public abstract Value target();

    @Operand(Holds.Global.class)
    public abstract Value source();

    @Property
    public abstract int size();

    @Property
    public abstract Caching modifier();

    @Operand(Is.I32.class)
    public abstract @Nullable Value sourceSize();

    @Override
    protected void verifySelf() {
      require(size() == 4 || size() == 8 || size() == 16, "it copies 4, 8 or 16 bytes");
      require(
          modifier() == Caching.CA || (modifier() == Caching.CG && size() == 16),
          "its cache must be ca or, for 16 bytes, cg");
    }

    private String instruction() {
      return "cp.async." + word(modifier()) + ".shared.global";
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(instruction() + "." + size() + when(sourceSize() != null, ".s"));
    }

    @Override
    public String ptx() {
      return instruction() + " [$0], [$1], " + size() + when(sourceSize() != null, ", $2") + ";";
    }

    @Override
    public int oldestChip() {
      return 80;
    }
  }

  /** Makes a group of the copies since the last group. */
  @Op("nvvm.cp.async.commit.group")
  public abstract static class CpAsyncCommitGroupOp extends PlainOp {
    @Override
    public String ptx() {
      return "cp.async.commit_group;";
    }

    @Override
    public int oldestChip() {
      return 80;
    }
  }

  /** Waits until at most some groups are left. */
  @Op("nvvm.cp.async.wait.group")
  @Format("$n attr-dict")
  public abstract static class CpAsyncWaitGroupOp extends NvvmOp {
    @Property
    public abstract int n();

    @Override
    IntrinsicCall intrinsic() {
      return callOf(mnemonic()).withConstant(32, n());
    }

    @Override
    public String ptx() {
      return "cp.async.wait_group " + n() + ";";
    }

    @Override
    public int oldestChip() {
      return 80;
    }
  }

  /** Makes a group of the bulk copies since the last group. */
  @Op("nvvm.cp.async.bulk.commit.group")
  public abstract static class CpAsyncBulkCommitGroupOp extends PlainOp {
    @Override
    public String ptx() {
      return "cp.async.bulk.commit_group;";
    }

    @Override
    public int oldestChip() {
      return 90;
    }
  }

  /** Waits until at most some groups of bulk copies are left, or are left to read. */
  @Op("nvvm.cp.async.bulk.wait_group")
  @Format("$group attr-dict")
  public abstract static class CpAsyncBulkWaitGroupOp extends NvvmOp {
    @Property
    public abstract int group();

    @Property
    public abstract boolean read();

    @Override
    protected void verifySelf() {
      require(group() >= 0, "the number of groups cannot be negative");
    }

    @Override
    public boolean runsOn(Chip chip) {
      return chip.version() >= 90;
    }

    @Override
    IntrinsicCall intrinsic() {
      return callOf("cp.async.bulk.wait.group" + when(read(), ".read")).withConstant(32, group());
    }

    @Override
    public String ptx() {
      return mnemonic() + when(read(), ".read") + " " + group() + ";";
    }
  }

  /** Brings bytes into the second cache. */
  @Op("nvvm.cp.async.bulk.prefetch")
  @Format("$source `,` $size (`l2_cache_hint` `=` $hint^)? attr-dict `:` type($source)")
  public abstract static class CpAsyncBulkPrefetchOp extends NvvmOp {
    @Operand(Holds.Global.class)
    public abstract Value source();

    @Operand(Is.I32.class)
    public abstract Value size();

    @Operand(Is.I64.class)
    public abstract @Nullable Value hint();

    @Override
    IntrinsicCall intrinsic() {
      return callOf("cp.async.bulk.prefetch.L2").with(source()).with(size()).withHint(hint());
    }
  }

  /**
   * Copies from global memory to the shared memory of one block or several, and tells a barrier.
   */
  @Op("nvvm.cp.async.bulk.shared.cluster.global")
  @Format(
      "$target `,` $source `,` $barrier `,` $size (`multicast_mask` `=` $blocks^)? (`l2_cache_hint` `=` $hint^)? attr-dict `:` type($target) `,` type($source)")
  public abstract static class CpAsyncBulkGlobalToSharedClusterOp extends NvvmOp
      implements SizedOperandSegments {
    @Operand(Holds.AnyShared.class)
    public abstract Value target();

    @Operand(Holds.Global.class)
    public abstract Value source();

    @Operand(Holds.Shared.class)
    public abstract Value barrier();

    @Operand(Is.I32.class)
    public abstract Value size();

    @Operand(Holds.I16.class)
    public abstract @Nullable Value blocks();

    @Operand(Is.I64.class)
    public abstract @Nullable Value hint();

    private boolean isOwn() {
      return MemorySpace.SHARED.holds(target().type());
    }

    @Override
    protected void verifySelf() {
      require(blocks() == null || !isOwn(), "a copy to the block's own memory has no multicast");
    }

    @Override
    IntrinsicCall intrinsic() {
      IntrinsicCall call =
          callOf("cp.async.bulk.global.to.shared." + (isOwn() ? "cta" : "cluster"))
              .with(List.of(target(), barrier(), source(), size()));
      return isOwn() ? call.withHint(hint()) : call.withMulticast(blocks(), hint());
    }
  }

  /** Copies from the block's shared memory to that of another, and tells a barrier. */
  @Op("nvvm.cp.async.bulk.shared.cluster.shared.cta")
  @Format(
      "$target `,` $source `,` $barrier `,` $size attr-dict `:` type($target) `,` type($source)")
  public abstract static class CpAsyncBulkSharedCTAToSharedClusterOp extends NvvmOp {
    @Operand(Holds.Cluster.class)
    public abstract Value target();

    @Operand(Holds.Shared.class)
    public abstract Value source();

    @Operand(Holds.Shared.class)
    public abstract Value barrier();

    @Operand(Is.I32.class)
    public abstract Value size();

    @Override
    IntrinsicCall intrinsic() {
      return callOf("cp.async.bulk.shared.cta.to.cluster")
          .with(List.of(target(), barrier(), source(), size()));
    }
  }

  /** Copies from shared to global memory; with a mask, only some of each 16 bytes. */
  @Op("nvvm.cp.async.bulk.global.shared.cta")
  @Format(
      "$target `,` $source `,` $size (`l2_cache_hint` `=` $hint^)? (`byte_mask` `=` $mask^)? attr-dict `:` type($target) `,` type($source)")
  public abstract static class CpAsyncBulkSharedCTAToGlobalOp extends NvvmOp
      implements SizedOperandSegments {
    @Operand(Holds.Global.class)
    public abstract Value target();

    @Operand(Holds.Shared.class)
    public abstract Value source();

    @Operand(Is.I32.class)
    public abstract Value size();

    @Operand(Is.I64.class)
    public abstract @Nullable Value hint();

    @Operand(Holds.I16.class)
    public abstract @Nullable Value mask();

    @Override
    IntrinsicCall intrinsic() {
      return callOf("cp.async.bulk.shared.cta.to.global" + when(mask() != null, ".bytemask"))
          .with(List.of(target(), source(), size()))
          .withHint(hint())
          .with(mask());
    }
  }
}
