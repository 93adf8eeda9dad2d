package org.mlir4j.dialects.affine.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;

/** affine.for → affine.parallel */
public final class LoopParallelization {
  private LoopParallelization() {}

  /**
   * Replaces a loop whose iterations are independent but for reductions, and touch memory only by
   * affine ops. Returns null, and changes nothing, for any other.
   */
  public static @Nullable AffineParallelOp parallelize(AffineForOp loop, Dependences dependences) {
    List<Operation> combiners = new ArrayList<>();
    List<AtomicRMWKind> kinds = new ArrayList<>();
    for (Value carried : loop.iterArgs()) {
      Operation combiner = combinerOf(carried, loop, kinds.size());
      AtomicRMWKind kind = combiner == null ? null : AtomicRMWKind.of(combiner);
      if (combiner == null || kind == null) {
        return null;
      }
      combiners.add(combiner);
      kinds.add(kind);
    }
    Dependences.Accesses accesses = Dependences.Accesses.in(loop);
    for (MemoryAccess access : accesses.all()) {
      if (!MemoryAccess.isAffine(access.op())) {
        return null;
      }
    }
    return loop.step() <= 0 || dependences.isCarriedBy(accesses)
        ? null
        : replace(loop, combiners, kinds);
  }

  private static AffineParallelOp replace(
      AffineForOp loop, List<Operation> combiners, List<AtomicRMWKind> kinds) {
    Builder builder = Builder.before(loop).locateAt(loop);
    AffineParallelOp parallel =
        Affine.parallelLoop(
            builder,
            List.of(loop.lowerBound()),
            List.of(loop.upperBound()),
            List.of(loop.step()),
            kinds,
            loop.resultTypes(),
            (_, _) -> List.of());
    for (int i = combiners.size() - 1; i >= 0; i--) {
      Operation combiner = combiners.get(i);
      loop.body()
          .terminator()
          .useAt(i)
          .set(combiner.operandAt(combiner.operandAt(0) == loop.iterArgs().get(i) ? 1 : 0));
      combiner.setAllOperands(List.of(loop.inits().get(i), parallel.resultAt(i)));
      combiner.moveBefore(requireNonNull(parallel.nextOp()));
      loop.resultAt(i).replaceUsesWith(combiner.resultAt(0));
      loop.body().eraseArgument(i + 1);
    }
    parallel.body().erase();
    parallel.region().takeBlocks(loop.region());
    loop.erase();
    return parallel;
  }

  /** The op that alone uses a carried value, and whose result is only yielded in its place. */
  static @Nullable Operation combinerOf(Value carried, AffineForOp loop, int position) {
    Value next = loop.body().terminator().operandAt(position);
    Operation combiner = next.definingOp();
    return combiner != null
            && (carried.type() instanceof IntegerType || carried.type() instanceof FloatType)
            && carried.hasOneUse()
            && next.hasOneUse()
            && combiner.allOperands().contains(carried)
        ? combiner
        : null;
  }
}
