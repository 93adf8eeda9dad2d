package org.mlir4j.gpu.nvvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Barriers that lie in shared memory, and count arrivals and transferred bytes. */
public final class MemoryBarriers {
  private MemoryBarriers() {}

  /** An op on the barrier that its first operand points to. */
  public abstract static class MBarrierOp extends NvvmOp {
    final boolean isInCluster() {
      return MemorySpace.SHARED_CLUSTER.holds(operandAt(0).type());
    }

    /** What a pointer that is not generic adds to a name. */
    final String shared() {
      return when(MemorySpace.SHARED.holds(operandAt(0).type()), ".shared");
    }

    /** The op's name, as intrinsics spell it. */
    final String dotted() {
      return mnemonic().replace('_', '.');
    }

    @Override
    public int oldestChip() {
      return 80;
    }
  }

  /** An op that says which threads it is ordered with. */
  public abstract static class ScopedOp extends MBarrierOp {
    @Property(byDefault = "#nvvm.mem_scope<cta>")
    public abstract MemScope scope();

    @Override
    protected void verifySelf() {
      require(
          scope() == MemScope.CTA || scope() == MemScope.CLUSTER,
          "its scope must be cta or cluster");
      require(
          !isInCluster() || resultCount() == 0, "a barrier in the cluster's memory gives no state");
    }

    /** A call with the barrier as a pointer into shared memory. */
    final IntrinsicCall scoped(String name) {
      return callOf(
              name + ".scope." + word(scope()) + ".space." + (isInCluster() ? "cluster" : "cta"))
          .withPointer(
              operandAt(0),
              (isInCluster() ? MemorySpace.SHARED_CLUSTER : MemorySpace.SHARED).number());
    }
  }

  /** An op that may leave other accesses unordered. */
  public abstract static class RelaxableOp extends ScopedOp {
    @Property(value = As.Bool.class, byDefault = "false")
    public abstract boolean relaxed();

    final IntrinsicCall arrival(@Nullable Value count) {
      IntrinsicCall call = scoped(dotted() + when(relaxed(), ".relaxed")).withOr(count, 32, 1);
      return isInCluster() ? call : call.returning(context().i64(), "bitcast");
    }
  }

  /** Sets how many arrivals complete a phase. */
  @Op("nvvm.mbarrier.init")
  @Format("$address `,` $count (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands)")
  public abstract static class MBarrierInitOp extends MBarrierOp {
    @Operand(Holds.OfBlock.class)
    public abstract Value address();

    @Operand(Is.I32.class)
    public abstract Value count();

    @Operand(Is.I1.class)
    public abstract @Nullable Value predicate();

    @Override
    @Nullable IntrinsicCall intrinsic() {
      return predicate() != null ? null : call(mnemonic() + shared());
    }

    @Override
    public String ptx() {
      return guard(predicate()) + mnemonic() + shared() + ".b64 [$0], $1;";
    }
  }

  /** Frees the barrier's memory for other uses. */
  @Op("nvvm.mbarrier.inval")
  @Format("$address attr-dict `:` type(operands)")
  public abstract static class MBarrierInvalOp extends MBarrierOp {
    @Operand(Holds.OfBlock.class)
    public abstract Value address();

    @Override
    IntrinsicCall intrinsic() {
      return call(mnemonic() + shared());
    }

    @Override
    public String ptx() {
      return mnemonic() + shared() + ".b64 [$0];";
    }
  }

  /** Changes the bytes that the phase waits for. */
  @Format("$address `,` $bytes attr-dict `:` type(operands)")
  public abstract static class TransferCountOp extends ScopedOp {
    @Operand(Holds.AnyShared.class)
    public abstract Value address();

    @Operand(Is.I32.class)
    public abstract Value bytes();

    @Override
    IntrinsicCall intrinsic() {
      return scoped(dotted()).with(bytes());
    }
  }

  /** Makes the phase wait for more bytes. */
  @Op("nvvm.mbarrier.expect_tx")
  public abstract static class MBarrierExpectTxOp extends TransferCountOp {}

  /** Says that bytes have come. */
  @Op("nvvm.mbarrier.complete_tx")
  public abstract static class MBarrierCompleteTxOp extends TransferCountOp {}

  /** Arrives a number of times, and may give the state before that. */
  @Format("$address (`,` $count^)? attr-dict `:` type($address) (`->` type($state)^)?")
  public abstract static class ArrivalOp extends RelaxableOp {
    @Operand(Holds.OfCluster.class)
    public abstract Value address();

    @Operand(Is.I32.class)
    public abstract @Nullable Value count();

    @Result(Is.I64.class)
    public abstract @Nullable Value state();

    @Override
    IntrinsicCall intrinsic() {
      return arrival(count());
    }
  }

  /** Arrives. */
  @Op("nvvm.mbarrier.arrive")
  public abstract static class MBarrierArriveOp extends ArrivalOp {
    /** Whether it is the form that chips before sm_90 have. */
    private boolean isPlain() {
      return count() == null && scope() == MemScope.CTA && !relaxed() && !isInCluster();
    }

    @Override
    IntrinsicCall intrinsic() {
      return isPlain()
          ? callOf(mnemonic() + ".shared")
              .withPointer(address(), MemorySpace.SHARED.number())
              .returning(context().i64(), "bitcast")
          : super.intrinsic();
    }

    @Override
    public @Nullable String ptx() {
      return !isPlain()
          ? null
          : mnemonic() + shared() + (state() == null ? ".b64 _, [$0];" : ".b64 $0, [$1];");
    }
  }

  /** Arrives, and takes no part in later phases. */
  @Op("nvvm.mbarrier.arrive_drop")
  public abstract static class MBarrierArriveDropOp extends ArrivalOp {}

  /** Arrives a number of times that must not complete the phase. */
  @Format("$address `,` $count attr-dict `:` type(operands) `->` type($state)")
  public abstract static class EarlyArrivalOp extends MBarrierOp {
    @Operand(Holds.OfBlock.class)
    public abstract Value address();

    @Operand(Is.I32.class)
    public abstract Value count();

    @Result(Is.I64.class)
    public abstract Value state();

    @Override
    IntrinsicCall intrinsic() {
      return call(dotted().replace("nocomplete", "noComplete") + shared());
    }
  }

  /** Arrives early. */
  @Op("nvvm.mbarrier.arrive.nocomplete")
  public abstract static class MBarrierArriveNocompleteOp extends EarlyArrivalOp {}

  /** Arrives early, and takes no part in later phases. */
  @Op("nvvm.mbarrier.arrive_drop.nocomplete")
  public abstract static class MBarrierArriveDropNocompleteOp extends EarlyArrivalOp {}

  /** Makes the phase wait for more bytes, and arrives. */
  public abstract static class ExpectingArrivalOp extends RelaxableOp {
    @Operand(Holds.OfCluster.class)
    public abstract Value address();

    @Operand(Is.I32.class)
    public abstract Value bytes();

    @Result(Is.I64.class)
    public abstract @Nullable Value state();

    @Override
    @Nullable IntrinsicCall intrinsic() {
      return arrival(bytes());
    }
  }

  /** Expects bytes and arrives. */
  @Op("nvvm.mbarrier.arrive.expect_tx")
  @Format(
      "$address `,` $bytes (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands) (`->` type($state)^)?")
  public abstract static class MBarrierArriveExpectTxOp extends ExpectingArrivalOp {
    @Operand(Is.I1.class)
    public abstract @Nullable Value predicate();

    private boolean isPlain() {
      return scope() == MemScope.CTA && !isInCluster() && state() == null && !relaxed();
    }

    @Override
    protected void verifySelf() {
      super.verifySelf();
      require(
          predicate() == null || isPlain(),
          "with a predicate it must be on the block's barrier with the scope cta, not relaxed, and without a result");
    }

    @Override
    @Nullable IntrinsicCall intrinsic() {
      return predicate() != null ? null : super.intrinsic();
    }

    @Override
    public @Nullable String ptx() {
      return isPlain() ? guard(predicate()) + mnemonic() + shared() + ".b64 _, [$0], $1;" : null;
    }

    @Override
    public int oldestChip() {
      return 90;
    }
  }

  /** Expects bytes, arrives, and takes no part in later phases. */
  @Op("nvvm.mbarrier.arrive_drop.expect_tx")
  @Format("$address `,` $bytes attr-dict `:` type(operands) (`->` type($state)^)?")
  public abstract static class MBarrierArriveDropExpectTxOp extends ExpectingArrivalOp {}

  /** Says whether a phase is complete, which is named by a state or by its parity. */
  public abstract static class WaitingOp extends RelaxableOp {
    @Operand(Holds.OfBlock.class)
    public abstract Value address();

    @Operand(Holds.Bits.class)
    public abstract Value phase();

    @Result(Is.I1.class)
    public abstract Value result();

    @Override
    IntrinsicCall intrinsic() {
      return scoped(
              dotted()
                  + when(phase().type().isSignlessInteger(32), ".parity")
                  + when(operandCount() > 2, ".tl")
                  + when(relaxed(), ".relaxed"))
          .with(allOperands().subList(1, operandCount()));
    }
  }

  /** Answers at once. */
  @Op("nvvm.mbarrier.test.wait")
  @Format("$address `,` $phase attr-dict `:` type(operands) `->` type($result)")
  public abstract static class MBarrierTestWaitOp extends WaitingOp {}

  /** Waits a while, or some nanoseconds, before it says no. */
  @Op("nvvm.mbarrier.try_wait")
  @Format("$address `,` $phase (`,` $ticks^)? attr-dict `:` type(operands) `->` type($result)")
  public abstract static class MBarrierTryWaitOp extends WaitingOp {
    @Operand(Is.I32.class)
    public abstract @Nullable Value ticks();
  }

  /** Waits until the phase of a parity is complete. */
  @Op("nvvm.mbarrier.try_wait.parity")
  @Format("$address `,` $phase `,` $ticks attr-dict `:` type(operands)")
  public abstract static class MBarrierTryWaitParityOp extends MBarrierOp {
    @Operand(Holds.OfBlock.class)
    public abstract Value address();

    @Operand(Is.I32.class)
    public abstract Value phase();

    @Operand(Is.I32.class)
    public abstract Value ticks();

    @Override
    @Nullable IntrinsicCall intrinsic() {
      return null;
    }

    @Override
    public String ptx() {
      return String.join(
          "\n\t",
          "{",
          ".reg .pred       P1; ",
          "LAB_WAIT: ",
          mnemonic() + shared() + ".b64 P1, [$0], $1, $2; ",
          "@P1 bra.uni DONE; ",
          "bra.uni     LAB_WAIT; ",
          "DONE: ",
          "}");
    }

    @Override
    public int oldestChip() {
      return 90;
    }
  }

  /** Arrives once the thread's asynchronous copies are done. */
  @Op("nvvm.cp.async.mbarrier.arrive")
  @Format("$address attr-dict `:` type(operands)")
  public abstract static class CpAsyncMBarrierArriveOp extends MBarrierOp {
    @Operand(Holds.OfBlock.class)
    public abstract Value address();

    @Property(value = As.Bool.class, byDefault = "false")
    public abstract boolean noinc();

    private String instruction() {
      return mnemonic() + when(noinc(), ".noinc") + shared();
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(instruction());
    }

    @Override
    public String ptx() {
      return instruction() + ".b64 [$0];";
    }
  }
}
