package org.mlir4j.gpu.nvvm;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Points where the threads of a block or a cluster wait for each other. */
public final class Barriers {
  private Barriers() {}

  /** How a barrier combines a condition of each thread. */
  @Enumeration(attribute = "nvvm.reduction", width = 32)
  public enum BarrierReduction {
    POPC,
    AND,
    OR
  }

  /** Waits for all threads of the block. */
  @Op("nvvm.barrier0")
  @Format("attr-dict")
  public abstract static class Barrier0Op extends NvvmOp {
    @Override
    IntrinsicCall intrinsic() {
      return callOf("barrier.cta.sync.aligned.all").withConstant(32, 0);
    }

    @Override
    public String ptx() {
      return "bar.sync 0;";
    }
  }

  /** Waits at one of the block's 16 barriers for all threads, or for a number of them. */
  @Op("nvvm.barrier")
  @Format(
      "(`id` `=` $id^)? (`number_of_threads` `=` $threads^)? (qualified($reductionOp)^ $condition)? (`->` type($result)^)? attr-dict")
  public abstract static class BarrierOp extends NvvmOp implements SizedOperandSegments {
    @Operand(Is.I32.class)
    public abstract @Nullable Value id();

    @Operand(Is.I32.class)
    public abstract @Nullable Value threads();

    @Property
    public abstract @Nullable BarrierReduction reductionOp();

    @Operand(Is.I32.class)
    public abstract @Nullable Value condition();

    @Result(Is.I32.class)
    public abstract @Nullable Value result();

    @Override
    protected void verifySelf() {
      require(threads() == null || id() != null, "a number of threads needs the id of a barrier");
      require(
          id() == null || (reductionOp() == null && condition() == null),
          "only the default barrier can have a reduction");
      require(
          (reductionOp() == null) == (condition() == null),
          "a reduction and its condition go together");
      require(result() == null || reductionOp() != null, "only a reduction gives a result");
    }

    @Override
    IntrinsicCall intrinsic() {
      BarrierReduction reduction = reductionOp();
      if (reduction == null) {
        return callOf("barrier.cta.sync.aligned." + (threads() == null ? "all" : "count"))
            .withOr(id(), 32, 0)
            .with(threads());
      }
      return callOf("barrier.cta.red." + word(reduction) + ".aligned.all")
          .withConstant(32, 0)
          .withNotZero(requireNonNull(condition()))
          .returning(context().integer(reduction == BarrierReduction.POPC ? 32 : 1), "zext");
    }

    @Override
    public @Nullable String ptx() {
      BarrierReduction reduction = reductionOp();
      if (reduction == null) {
        return "bar.sync " + (id() == null ? "0" : placeholders(0, operandCount(), ", ")) + ";";
      }
      return result() == null
          ? null
          : "{ .reg .pred p; setp.ne.b32 p, $1, 0; bar.red."
              + word(reduction)
              + (reduction == BarrierReduction.POPC
                  ? ".u32 $0, 0, p; }"
                  : ".pred p, 0, p; selp.b32 $0, 1, 0, p; }");
    }
  }

  /** Tells a barrier that the thread has come, and goes on. */
  @Op("nvvm.barrier.arrive")
  @Format("(`id` `=` $id^)? `number_of_threads` `=` $threads attr-dict")
  public abstract static class BarrierArriveOp extends NvvmOp {
    @Operand(Is.I32.class)
    public abstract @Nullable Value id();

    @Operand(Is.I32.class)
    public abstract Value threads();

    @Override
    @Nullable IntrinsicCall intrinsic() {
      return null;
    }

    @Override
    public String ptx() {
      return id() == null ? "bar.arrive 0, $0;" : "bar.arrive $0, $1;";
    }
  }

  /** One half of a barrier of the whole cluster. */
  @Format("attr-dict")
  public abstract static class ClusterBarrierOp extends NvvmOp {
    /** Whether all lanes of a warp run it together. */
    @Property
    public abstract boolean aligned();

    private String instruction() {
      return "barrier." + mnemonic() + when(aligned(), ".aligned");
    }

    @Override
    public boolean runsOn(Chip chip) {
      return chip.version() >= 90;
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(instruction());
    }

    @Override
    public String ptx() {
      return instruction() + ";";
    }
  }

  /** Tells the cluster that the thread has come. */
  @Op("nvvm.cluster.arrive")
  public abstract static class ClusterArriveOp extends ClusterBarrierOp {}

  /** Tells the cluster that the thread has come, and promises nothing of its writes. */
  @Op("nvvm.cluster.arrive.relaxed")
  public abstract static class ClusterArriveRelaxedOp extends ClusterBarrierOp {}

  /** Waits until all threads of the cluster have come. */
  @Op("nvvm.cluster.wait")
  public abstract static class ClusterWaitOp extends ClusterBarrierOp {}
}
