package org.mlir4j.dialects.affine.transform;

import org.mlir4j.dialects.Innermost;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Unrolls innermost affine loops. */
@PassDef("affine-loop-unroll")
public record AffineLoopUnroll(
    @Option(value = "How many iterations become one; -1 for all", byDefault = "4")
        long unrollFactor,
    @Option("Unroll fully a loop that has fewer iterations than the factor")
        boolean unrollUpToFactor,
    @Option(value = "How often to unroll the loops that are then innermost", byDefault = "1")
        int unrollNumReps,
    @Option(
            value =
                "With factor -1, unroll the loops of any depth that have at most so many iterations",
            byDefault = "-1")
        long unrollFullThreshold,
    @Option("Unroll fully a loop that would leave iterations over") boolean cleanupUnroll)
    implements LocalPass {
  private static final long FULLY = -1;

  @Override
  public void run(Operation op, PassContext context) {
    if (unrollFactor <= 0 && unrollFactor != FULLY) {
      throw op.error("unroll-factor must be positive or -1, not %s", unrollFactor);
    }
    LocalPass.super.run(op, context);
  }

  @Override
  public boolean transform(Operation piece) {
    Rewriter rewriter = new Rewriter(piece.context());
    if (unrollFactor == FULLY && unrollFullThreshold >= 0) {
      return unrollShortLoops(piece, rewriter);
    }
    int rounds = 0;
    while (rounds < unrollNumReps && unrollInnermost(piece, rewriter)) {
      rounds++;
    }
    return rounds > 0;
  }

  private boolean unrollShortLoops(Operation piece, Rewriter rewriter) {
    boolean changed = false;
    for (AffineForOp loop : piece.findAll(AffineForOp.class).reversed()) {
      Long trips = TripCounts.constant(loop);
      changed |=
          trips != null && trips <= unrollFullThreshold && Unrolling.unrollFully(loop, rewriter);
    }
    return changed;
  }

  private boolean unrollInnermost(Operation piece, Rewriter rewriter) {
    boolean changed = false;
    for (AffineForOp loop : Innermost.loopsIn(piece, AffineForOp.class)) {
      changed |= unroll(loop, rewriter);
    }
    return changed;
  }

  private boolean unroll(AffineForOp loop, Rewriter rewriter) {
    if (unrollFactor == FULLY) {
      return Unrolling.unrollFully(loop, rewriter);
    }
    if (unrollUpToFactor) {
      return Unrolling.unrollUpTo(loop, unrollFactor, rewriter);
    }
    TripCounts trips = cleanupUnroll ? TripCounts.of(loop) : null;
    boolean leavesSome = trips != null && !trips.isMultipleOf(unrollFactor);
    return (leavesSome && !loop.body().hasOneOp())
        ? Unrolling.unrollFully(loop, rewriter)
        : Unrolling.unroll(loop, unrollFactor, rewriter);
  }
}
