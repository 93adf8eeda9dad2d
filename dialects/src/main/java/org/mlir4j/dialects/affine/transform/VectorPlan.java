package org.mlir4j.dialects.affine.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineLoadOp;
import org.mlir4j.dialects.affine.AffineStoreOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.AffineYieldOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.arith.ConstantOp;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;

/** The proof that a nest of affine loops can be vectorized, and what was learnt on the way. */
final class VectorPlan {
  final Map<Operation, VectorLoop> loops = new LinkedHashMap<>();
  final Map<Operation, LaneAccess> accesses = new HashMap<>();

  /** The ops inside the nest, in the order of the text. */
  final List<Operation> ops = new ArrayList<>();

  /** For each value that the outermost loop carries, the op that reduces into it. */
  final List<Operation> combiners = new ArrayList<>();

  private final AffineForOp root;
  private final Map<AffineForOp, Integer> dimensions;
  private final long[] shape;

  /** The values that are to have a lane for each iteration. */
  private final Set<Value> widened = new HashSet<>();

  private VectorPlan(AffineForOp root, Map<AffineForOp, Integer> dimensions, long[] shape) {
    this.root = root;
    this.dimensions = dimensions;
    this.shape = shape;
  }

  /** Null if the nest must stay as it is. */
  static @Nullable VectorPlan of(
      AffineForOp root,
      Map<AffineForOp, Integer> dimensions,
      long[] shape,
      Dependences dependences) {
    VectorPlan plan = new VectorPlan(root, dimensions, shape);
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      if (!plan.admits(op)) {
        return null;
      }
      plan.ops.add(op);
    }
    for (Operation loop : plan.loops.keySet()) {
      if (dependences.isCarriedBy(loop)) {
        return null;
      }
    }
    return plan;
  }

  private boolean admits(Operation op) {
    boolean admitted =
        switch (op) {
          case AffineForOp loop -> admitsLoop(loop);
          case AffineLoadOp _, AffineStoreOp _ -> admitsAccess((AffineAccessOp) op);
          case AffineApplyOp _ -> Collections.disjoint(widened, op.allOperands());
          case ConstantOp _ -> true;
          default ->
              (op instanceof AffineYieldOp || isLaneWise(op))
                  && op.allOperands().stream().allMatch(this::canWiden);
        };
    if (!(op instanceof AffineApplyOp || op instanceof ConstantOp)) {
      widened.addAll(op.allResults());
    }
    return admitted && op.resultTypes().stream().allMatch(VectorPlan::isLane);
  }

  /** Lanes past the end of a loop hold anything, so what runs on them must not be able to trap. */
  private boolean isLaneWise(Operation op) {
    return op.has(Elementwise.class)
        && op.regionCount() == 0
        && op.operandCount() > 0
        && Effects.isFree(op)
        && (Effects.isSpeculatable(op) || around(op).stream().noneMatch(VectorLoop::hasTail));
  }

  private boolean admitsLoop(AffineForOp loop) {
    if (!isUniform(loop.lowerBound()) || !isUniform(loop.upperBound())) {
      return false;
    }
    widened.addAll(loop.iterArgs());
    Integer dimension = dimensions.get(loop);
    if (dimension == null) {
      return loop.inits().stream().allMatch(this::canWiden);
    }
    if (loop.step() != 1
        || around(loop).stream().anyMatch(outer -> outer.dimension() == dimension)) {
      return false;
    }
    loops.put(loop, new VectorLoop(loop, dimension, shape[dimension]));
    for (Value carried : loop.iterArgs()) {
      Operation combiner = LoopParallelization.combinerOf(carried, loop, combiners.size());
      AtomicRMWKind kind = combiner == null ? null : AtomicRMWKind.of(combiner);
      if (combiner == null || kind == null || CombiningKind.of(kind) == null || shape.length != 1) {
        return false;
      }
      combiners.add(combiner);
    }
    return true;
  }

  private boolean admitsAccess(AffineAccessOp op) {
    LaneAccess access = LaneAccess.of(op, around(op), shape.length);
    if (access == null
        || !op.memrefType().hasIdentityLayout()
        || !Collections.disjoint(widened, op.mapOperands())
        || (op instanceof AffineStoreOp store && !canWiden(store.value()))
        || (!op.map().isIdentity()
            && op.mapOperands().stream()
                .anyMatch(each -> each.definingOp() instanceof AffineApplyOp))) {
      return false;
    }
    accesses.put(op, access);
    return true;
  }

  /** Whether a bound is the same in all lanes. */
  private boolean isUniform(AffineValueMap bound) {
    return bound.composed().operands().stream()
        .noneMatch(each -> widened.contains(each) || isLaneIndex(each));
  }

  private boolean isLaneIndex(Value value) {
    AffineForOp loop = AffineForOp.counting(value);
    return loop != null && dimensions.containsKey(loop);
  }

  private boolean canWiden(Value value) {
    return isLane(value.type())
        && !isLaneIndex(value)
        && !(value.definingOp() instanceof AffineApplyOp apply && root.holds(apply));
  }

  private static boolean isLane(Type type) {
    return type instanceof IntegerType || type instanceof FloatType || type instanceof IndexType;
  }

  private List<VectorLoop> around(Operation op) {
    List<VectorLoop> found = new ArrayList<>(shape.length);
    for (Operation outer = op; outer != root; ) {
      outer = requireNonNull(outer.parentOp());
      if (loops.containsKey(outer)) {
        found.add(loops.get(outer));
      }
    }
    return found;
  }
}
