package org.mlir4j.linalg.schedule;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.linalg.schedule.nest.Index;

/** Estimates of how many innermost iterations code takes. */
final class Work {
  /** What is assumed of a loop whose bounds say nothing. */
  private static final long UNKNOWN_TRIPS = 64;

  /** Beyond this, more work changes no decision; the product of two such still fits a long. */
  private static final long PLENTY = 1 << 30;

  /** An iteration with this many ops counts double. */
  private static final int OPS_PER_ITERATION = 16;

  private Work() {}

  /** The constant step of a loop over signed indices; 0 for any other loop. */
  static long stepOf(ForOp loop) {
    Long step = loop.step().constantLong();
    return step != null
            && step <= PLENTY
            && loop.step().type() instanceof IndexType
            && !loop.unsignedCmp()
        ? step
        : 0;
  }

  /** How often an op may run in one call of its function. Unknown loops count as long. */
  static long repetitions(Operation op) {
    long count = 1;
    for (Operation at = op; at != null; at = at.parentOp()) {
      if (at.has(LoopLike.class)) {
        BigInteger trips = at instanceof ForOp loop ? loop.tripCount() : null;
        count =
            Math.min(
                PLENTY,
                count
                    * (trips == null ? PLENTY : trips.min(BigInteger.valueOf(PLENTY)).longValue()));
      }
    }
    return count;
  }

  /** The work of a whole loop; null if it depends on values. */
  static @Nullable Long ifConstant(ForOp loop) {
    Block scratch = new Region().addBlock();
    Builder builder = new Builder(loop.context()).insertAtEnd(scratch);
    Long work =
        perIteration(builder, loop).times(trips(builder, loop, loop)).min(PLENTY).constant();
    scratch.erase();
    return work;
  }

  /** Builds, ahead of a loop, the work of one of its iterations; at least 1. */
  static Index perIteration(Builder builder, ForOp loop) {
    return in(builder, loop, loop);
  }

  private static Index in(Builder builder, Operation op, ForOp outermost) {
    Index total = Index.of(builder, 0);
    int plain = 0;
    for (Region region : op.allRegions()) {
      for (Block block : region) {
        for (Operation inner : block) {
          plain++;
          if (inner.regionCount() > 0) {
            total =
                total
                    .plus(in(builder, inner, outermost).times(trips(builder, inner, outermost)))
                    .min(PLENTY);
          }
        }
      }
    }
    return total.plus(1 + plain / OPS_PER_ITERATION);
  }

  private static Index trips(Builder builder, Operation op, ForOp outermost) {
    if (!(op instanceof ForOp loop && stepOf(loop) > 0)) {
      return Index.of(builder, op.has(LoopLike.class) ? UNKNOWN_TRIPS : 1);
    }
    Index lower = known(builder, loop.lowerBound(), outermost);
    Index upper = known(builder, loop.upperBound(), outermost);
    // A bound that the outer loops move is typically half way.
    return lower == null && upper == null
        ? Index.of(builder, UNKNOWN_TRIPS)
        : (lower == null
                ? requireNonNull(upper).over(2)
                : upper == null
                    ? new Index(builder, outermost.upperBound()).over(2)
                    : upper.minus(lower))
            .over(stepOf(loop))
            .max(0)
            .min(PLENTY);
  }

  private static @Nullable Index known(Builder builder, Value bound, ForOp outermost) {
    Long constant = bound.constantLong();
    return constant != null
        ? Index.of(builder, constant)
        : outermost.region().defines(bound) ? null : new Index(builder, bound);
  }
}
