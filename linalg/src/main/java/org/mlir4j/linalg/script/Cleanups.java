package org.mlir4j.linalg.script;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.rewrite.transform.Cse;
import org.mlir4j.rewrite.transform.LoopInvariantCodeMotion;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Steps that tidy ops in place, and so keep their handles. */
public final class Cleanups {
  private Cleanups() {}

  /** Changes the inside of each target. */
  @Format("`to` $target attr-dict `:` type($target)")
  public abstract static class InPlaceOp extends ScriptOp implements Applicable {
    @Operand(HandleType.OpHandle.class)
    public abstract Value target();

    abstract void applyTo(Operation target, Application run);

    @Override
    public final boolean consumes(int operand) {
      return false;
    }

    @Override
    public final void apply(Application run) {
      run.forEach(
          target(),
          Operation.class,
          target -> {
            run.requireOutsideScript(target);
            applyTo(target, run);
          });
    }
  }

  /** Shares the common subexpressions inside each op. */
  @Op("transform.apply_cse")
  public abstract static class ApplyCommonSubexpressionEliminationOp extends InPlaceOp {
    @Override
    void applyTo(Operation target, Application run) {
      Cse.shareInside(target, run.listener());
    }
  }

  /** Erases the dead ops inside each op. */
  @Op("transform.apply_dce")
  public abstract static class ApplyDeadCodeEliminationOp extends InPlaceOp {
    @Override
    void applyTo(Operation target, Application run) {
      for (Operation op : target.findAll(Operation.class).reversed()) {
        if (op != target && Effects.isDead(op)) {
          run.rewriter().erase(op);
        }
      }
    }
  }

  /** Moves the invariant ops out of each loop. */
  @Op("transform.apply_licm")
  public abstract static class ApplyLoopInvariantCodeMotionOp extends InPlaceOp {
    @Override
    void applyTo(Operation target, Application run) {
      if (!target.has(LoopLike.class)) {
        throw run.failure(target, "'%s' is no loop", target.opName());
      }
      LoopInvariantCodeMotion.hoistFrom(target);
    }
  }
}
