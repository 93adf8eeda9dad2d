package org.mlir4j.linalg.script;

import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.transform.Coalescing;
import org.mlir4j.dialects.affine.transform.Unrolling;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.transform.ForPeeling;
import org.mlir4j.dialects.scf.transform.ForUnrolling;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Steps that rewrite loops. */
public final class LoopOps {
  private LoopOps() {}

  /** Makes each iteration of each loop do the work of several. */
  @Op("transform.loop.unroll")
  @Format("$target attr-dict `:` type($target)")
  public abstract static class LoopUnrollOp extends RewritingOp implements Applicable {
    @Property
    public abstract long factor();

    @Override
    public void apply(Application run) {
      run.forEach(
          target(),
          Operation.class,
          op -> {
            boolean unrolled =
                switch (op) {
                  case ForOp loop -> ForUnrolling.unroll(loop, factor(), run.rewriter());
                  case AffineForOp loop ->
                      Unrolling.unroll(loop, factor(), run.rewriter())
                          || factor() == 1
                          || loop.body().hasOneOp();
                  default -> false;
                };
            if (!unrolled) {
              throw run.failure(op, "'%s' cannot be unrolled %s times", op.opName(), factor());
            }
          });
    }

    @Override
    protected void verifySelf() {
      if (factor() <= 0) {
        throw error("its factor must be positive");
      }
    }
  }

  /**
   * Gives the first iteration of each {@code scf.for}, or a last one that is short, a loop of its
   * own.
   */
  @Op("transform.loop.peel")
  public abstract static class LoopPeelOp extends RewritingOp implements Applicable {
    @Property(value = As.Bool.class, name = "peel_front", byDefault = "false")
    public abstract boolean peelFront();

    @Property(value = As.Bool.class, name = "fail_if_already_divisible", byDefault = "false")
    public abstract boolean failIfAlreadyDivisible();

    @Result(value = HandleType.OpHandle.class, name = "peeled_loop", label = "peeled_loop")
    public abstract Value peeledLoop();

    @Result(value = HandleType.OpHandle.class, name = "remainder_loop", label = "remainder_loop")
    public abstract Value remainderLoop();

    @Override
    public void apply(Application run) {
      run.forEach(
          target(),
          ForOp.class,
          loop -> {
            ForOp other =
                peelFront()
                    ? ForPeeling.peelFirst(loop, run.rewriter())
                    : ForPeeling.peelLast(loop, run.rewriter());
            if (other == null) {
              throw run.failure(loop, "a loop has no iteration to peel");
            }
            run.add(peeledLoop(), loop);
            run.add(remainderLoop(), other);
          });
    }

    @Override
    protected void verifySelf() {
      requireHandleTo(target(), "scf.for");
    }
  }

  /** Merges the loops of the perfect nest that each loop starts. */
  @Op("transform.loop.coalesce")
  public abstract static class LoopCoalesceOp extends RewritingOp implements Applicable {
    @Result(HandleType.OpHandle.class)
    public abstract Value transformed();

    @Override
    public void apply(Application run) {
      run.forEach(
          target(),
          Operation.class,
          loop -> {
            if (!Coalescing.coalesceNest(loop, run.rewriter())) {
              throw run.failure(loop, "a target starts no nest of loops that can be merged");
            }
            run.add(transformed(), loop);
          });
    }
  }
}
