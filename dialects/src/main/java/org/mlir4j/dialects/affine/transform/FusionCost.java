package org.mlir4j.dialects.affine.transform;

import java.util.List;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.trait.LoopLike;

/** Says which fusions pay. Work is counted in executions of ops. */
record FusionCost(AffineLoopFusion.Mode mode, double tolerance, boolean maximal) {
  /** What a trip count that is not known is taken to be. */
  private static final double USUAL_TRIPS = 256;

  /** Whether the first nest is a producer for the second. */
  boolean feeds(List<MemoryAccess> first, List<MemoryAccess> second) {
    return mode != AffineLoopFusion.Mode.SIBLING && readsAgain(first, true, second);
  }

  /** Whether the nests are siblings. */
  boolean sharesInput(List<MemoryAccess> first, List<MemoryAccess> second) {
    return mode != AffineLoopFusion.Mode.PRODUCER && readsAgain(first, false, second);
  }

  private static boolean readsAgain(
      List<MemoryAccess> first, boolean written, List<MemoryAccess> second) {
    for (int j = 0; j < second.size(); j++) {
      MemoryAccess read = second.get(j);
      for (int i = 0; i < first.size() && !read.writes(); i++) {
        if (first.get(i).memory() == read.memory() && first.get(i).writes() == written) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Running two loops in step adds no work, and so pays unless it makes a serial loop of two
   * parallel ones.
   */
  boolean paysToMerge(
      Dependences.Accesses first, Dependences.Accesses second, Dependences dependences) {
    return maximal
        || !LoopFusion.depends(first, Dependences.Direction.LESS, second, dependences)
        || dependences.isCarriedBy(first)
        || dependences.isCarriedBy(second);
  }

  /**
   * A slice runs once for each load that it replaces, which may be more or less often than the
   * producer ran it.
   */
  boolean paysToSlice(ProducerSlice slice) {
    double before = work(slice.producer()) + work(slice.consumer());
    double each = work(slice.innermost()) / Math.max(1, trips(slice.innermost()));
    double after = work(slice.consumer());
    for (Operation load : slice.loads()) {
      after += each * executions(load, slice.consumer());
    }
    return maximal || after <= before * (1 + tolerance);
  }

  private static double work(Operation nest) {
    double work = 0;
    for (Operation op = nest; op != null; op = Walk.next(op, nest)) {
      work += op.regionCount() > 0 || op.definition().mayBeTerminator() ? 0 : executions(op, nest);
    }
    return work;
  }

  private static double executions(Operation op, Operation nest) {
    double count = 1;
    for (Operation inner = op; inner != nest; inner = inner.parentRegion().owner()) {
      count *= trips(inner.parentRegion().owner());
    }
    return count;
  }

  private static double trips(Operation op) {
    Long known = op instanceof AffineForOp loop ? TripCounts.constant(loop) : null;
    return known != null ? (double) known : op.has(LoopLike.class) ? USUAL_TRIPS : 1;
  }
}
