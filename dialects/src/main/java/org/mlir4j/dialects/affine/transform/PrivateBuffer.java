package org.mlir4j.dialects.affine.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineIfOp;
import org.mlir4j.dialects.affine.AffineLoadOp;
import org.mlir4j.dialects.affine.AffineStoreOp;
import org.mlir4j.dialects.affine.analysis.Execution;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.dialects.memref.AllocLikeOp;
import org.mlir4j.dialects.memref.DeallocOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.presburger.Linear;
import org.mlir4j.ir.presburger.Polyhedron;
import org.mlir4j.ir.type.MemRefType;

/**
 * An allocation that only affine loads and stores use, all within one block, its home; and that
 * each run of that block fills before it reads it. So no value in it lives from one run to the
 * next.
 */
public final class PrivateBuffer {
  private static final int MAX_USES = 256;

  final Block home;

  /** The first is the store that fills it. */
  final List<AffineAccessOp> accesses;

  /**
   * For each dimension, the loop along which that store fills it; null if a run of the home uses
   * just one subscript there.
   */
  final List<@Nullable AffineForOp> sweeps = new ArrayList<>();

  private PrivateBuffer(Block home, List<AffineAccessOp> accesses) {
    this.home = home;
    this.accesses = accesses;
  }

  /**
   * Gives a buffer size 1 in each dimension in which only one subscript is live at a time, and
   * returns whether there was any.
   */
  public static boolean shrink(Value buffer) {
    PrivateBuffer found = of(buffer);
    BitSet single = new BitSet();
    for (int i = 0; found != null && i < found.sweeps.size(); i++) {
      single.set(i, found.sweeps.get(i) == null && ((MemRefType) buffer.type()).size(i) != 1);
    }
    if (!single.isEmpty()) {
      collapse(buffer, single);
    }
    return !single.isEmpty();
  }

  /** Gives some dimensions size 1, and subscript 0. */
  static void collapse(Value buffer, BitSet dimensions) {
    MemRefType type = (MemRefType) buffer.type();
    long[] shape = type.shape().clone();
    BitSet dropped = new BitSet();
    dimensions.stream()
        .forEach(i -> {
          if (type.isDynamic(i)) {
            dropped.set(type.dynamicCountBefore(i));
          }
          shape[i] = 1;
        });
    ((AllocLikeOp) requireNonNull(buffer.definingOp())).dynamicSizes().erase(dropped);
    buffer.setType(type.withShape(shape));
    for (Operation user : buffer.users()) {
      if (user instanceof AffineAccessOp access) {
        List<AffineExpr> subscripts = new ArrayList<>(access.map().results());
        dimensions.stream().forEach(i -> subscripts.set(i, AffineExpr.constant(0)));
        access.setValueMap(access.valueMap().withResults(subscripts).canonical());
      }
    }
  }

  static @Nullable PrivateBuffer of(Value buffer) {
    if (!(buffer.definingOp() instanceof AllocLikeOp allocation)
        || !allocation.type().hasIdentityLayout()) {
      return null;
    }
    List<AffineAccessOp> accesses = new ArrayList<>();
    for (Use use = buffer.firstUse(); use != null; use = use.next()) {
      Operation user = use.owner();
      if ((user instanceof AffineLoadOp || (user instanceof AffineStoreOp && use.index() == 1))
          && isSerialWithin(user, allocation.parentBlock())
          && accesses.size() < MAX_USES) {
        accesses.add((AffineAccessOp) user);
      } else if (!(user instanceof DeallocOp)) {
        return null;
      }
    }
    if (accesses.isEmpty()) {
      return null;
    }
    Block home = accesses.getFirst().parentBlock();
    for (AffineAccessOp access : accesses) {
      while (home.ancestorOf(access) == null) {
        home = home.parentRegion().owner().parentBlock();
      }
    }
    accesses.sort((a, b) -> a == b ? 0 : precedes(a, b) ? -1 : 1);
    PrivateBuffer found = new PrivateBuffer(home, accesses);
    return found.findSweeps() && accesses.stream().allMatch(found::isFilled) ? found : null;
  }

  private static boolean isSerialWithin(Operation op, Block block) {
    Operation inner = op;
    while (inner.parentBlock() != block
        && (inner.parentOp() instanceof AffineForOp || inner.parentOp() instanceof AffineIfOp)) {
      inner = inner.parentRegion().owner();
    }
    return inner.parentBlock() == block;
  }

  private static boolean precedes(Operation a, Operation b) {
    for (Operation mine = a; ; mine = mine.parentRegion().owner()) {
      Operation theirs = mine.parentBlock().ancestorOf(b);
      if (theirs != null) {
        return mine.isBefore(theirs);
      }
      if (mine.parentRegion().owner().holds(b)) {
        return mine.parentRegion().index() == 0;
      }
    }
  }

  /** The op of the home that holds an access. */
  Operation nestOf(Operation access) {
    return requireNonNull(home.ancestorOf(access));
  }

  /** Whether the first access is a store that is sure to fill a box. */
  private boolean findSweeps() {
    AffineAccessOp fill = accesses.getFirst();
    Operation nest = nestOf(fill);
    for (int i = 0; i < fill.map().resultCount(); i++) {
      Value index = fill.valueMap().valueOf(fill.map().result(i));
      AffineForOp loop = index == null ? null : AffineForOp.counting(index);
      if (index == null
          ? !(fill.map().result(i) instanceof AffineExpr.Constant)
          : Execution.isDefinedIn(index, nest)) {
        if (loop == null
            || loop.step() != 1
            || sweeps.contains(loop)
            || loop.allOperands().stream().anyMatch(bound -> Execution.isDefinedIn(bound, nest))) {
          return false;
        }
        sweeps.add(loop);
      } else {
        sweeps.add(null);
      }
    }
    for (Operation inner = fill; inner != nest; inner = inner.parentRegion().owner()) {
      if (!(inner.parentOp() instanceof AffineForOp loop
          && (sweeps.contains(loop) || TripCounts.isSureToRun(loop)))) {
        return false;
      }
    }
    return fill instanceof AffineStoreOp;
  }

  /** Whether an access has the subscripts of the first. */
  boolean isAtFill(AffineAccessOp access) {
    return IntStream.range(0, sweeps.size()).allMatch(i -> isAtFill(access, i));
  }

  private boolean isAtFill(AffineAccessOp access, int dimension) {
    AffineAccessOp fill = accesses.getFirst();
    Value index = fill.valueMap().valueOf(fill.map().result(dimension));
    return index == null
        ? fill.map().result(dimension).equals(access.map().result(dimension))
        : index == access.valueMap().valueOf(access.map().result(dimension));
  }

  /** Whether the element of an access is filled by the time it runs. */
  private boolean isFilled(AffineAccessOp access) {
    if (isAtFill(access)) {
      return true;
    }
    for (int i = 0; i < sweeps.size(); i++) {
      AffineForOp sweep = sweeps.get(i);
      if (sweep == null
          ? !isAtFill(access, i)
          : nestOf(access).holds(sweep) || mayLeave(access, i, sweep)) {
        return false;
      }
    }
    return true;
  }

  private boolean mayLeave(AffineAccessOp access, int dimension, AffineForOp sweep) {
    Execution run = new Execution(access, nestOf(access));
    Linear index = run.valuesOf(access.valueMap()).get(dimension);
    List<Linear> excesses = new ArrayList<>();
    run.valuesOf(sweep.lowerBound()).forEach(lower -> excesses.add(lower.minus(index).plus(-1)));
    run.valuesOf(sweep.upperBound()).forEach(upper -> excesses.add(index.minus(upper)));
    Polyhedron reached = run.constraints().build();
    return excesses.stream()
        .anyMatch(
            excess -> !reached.toBuilder().atLeast(excess, Linear.ZERO).build().isProvablyEmpty());
  }
}
