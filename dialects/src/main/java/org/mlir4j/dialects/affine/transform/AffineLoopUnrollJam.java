package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Unrolls outermost affine loops, and merges the copies of the loops inside, where that keeps every
 * dependence.
 */
@PassDef("affine-loop-unroll-jam")
public record AffineLoopUnrollJam(
    @Option(value = "How many iterations become one", byDefault = "4") long unrollJamFactor)
    implements MemoryPass {

  @Override
  public void run(Operation op, PassContext context) {
    if (unrollJamFactor <= 0) {
      throw op.error("unroll-jam-factor must be positive, not %s", unrollJamFactor);
    }
    MemoryPass.super.run(op, context);
  }

  @Override
  public boolean transform(Operation op, Dependences dependences) {
    List<AffineForOp> outermost = new ArrayList<>();
    for (Operation inner = Walk.next(op, op);
        inner != null;
        inner =
            inner instanceof AffineForOp
                ? Walk.nextSkippingInside(inner, op)
                : Walk.next(inner, op)) {
      if (inner instanceof AffineForOp loop) {
        outermost.add(loop);
      }
    }

    Rewriter rewriter = new Rewriter(op.context());
    boolean changed = false;
    for (AffineForOp loop : outermost) {
      changed |= UnrollAndJam.apply(loop, unrollJamFactor, dependences, rewriter);
    }
    return changed;
  }
}
