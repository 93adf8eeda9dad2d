package org.mlir4j.dialects.scf.transform;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.ReduceOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.rewrite.Rewriter;

/** parallel (i) { a(i) }; parallel (i) { b(i) } → parallel (i) { a(i); b(i) } */
public final class ParallelFusion {
  /** A body with more ops takes no further ones, so that a long row of loops costs linear time. */
  private static final int MAX_OPS = 512;

  private ParallelFusion() {}

  /**
   * Replaces two innermost loops of one block by one, where the second was. Returns null, and
   * changes nothing, if their bounds differ, something between them touches memory or needs the
   * first's results, or an iteration of one may depend on another iteration of the other.
   */
  public static @Nullable ParallelOp fuse(
      ParallelOp first, ParallelOp second, Dependences dependences) {
    if (!first.lowerBound().equals(second.lowerBound())
        || !first.upperBound().equals(second.upperBound())
        || !first.step().equals(second.step())
        || !isSmallInnermost(first)
        || !isSmallInnermost(second)
        || !canSink(first, second)
        || crossesIterations(first, second, dependences)) {
      return null;
    }
    List<Value> inits = Joined.of(first.initVals(), second.initVals());
    Rewriter rewriter = new Rewriter(first.context());
    rewriter.insertBefore(second).locateAt(second);
    ParallelOp fused =
        Scf.parallel(
            rewriter,
            Value.typesOf(inits),
            first.lowerBound(),
            first.upperBound(),
            first.step(),
            inits);
    List<ReduceOp> ends = List.of(first.reduceOp(), second.reduceOp());
    rewriter.moveRegion(first.region(), fused.region());
    rewriter.mergeBlocks(second.body(), fused.body(), fused.inductionVars());
    ReduceOp reduce =
        Scf.reduce(
            rewriter.insertAtEnd(fused.body()),
            Joined.of(ends.getFirst().operands(), ends.getLast().operands()),
            inits.size());
    int next = 0;
    for (ReduceOp end : ends) {
      for (Region combiner : end.reductions()) {
        rewriter.moveRegion(combiner, reduce.regionAt(next++));
      }
      rewriter.erase(end);
    }
    int split = first.resultCount();
    rewriter.replace(first, fused.results().subList(0, split));
    rewriter.replace(second, fused.results().subList(split, inits.size()));
    return fused;
  }

  private static boolean isSmallInnermost(ParallelOp loop) {
    int count = 0;
    for (Operation op = Walk.next(loop, loop); op != null; op = Walk.next(op, loop)) {
      if (op instanceof ParallelOp || ++count > MAX_OPS) {
        return false;
      }
    }
    return true;
  }

  private static boolean canSink(ParallelOp first, ParallelOp second) {
    for (Operation op = first.nextOp(); op != second; op = op.nextOp()) {
      if (op == null || !Effects.isFree(op)) {
        return false;
      }
    }
    for (Value result : first.results()) {
      for (Operation user : result.users()) {
        Operation place = first.parentBlock().ancestorOf(user);
        if (place != null && !second.isBefore(place)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean crossesIterations(
      ParallelOp first, ParallelOp second, Dependences dependences) {
    Dependences.Accesses earlier = Dependences.Accesses.in(first);
    Dependences.Accesses later = Dependences.Accesses.in(second);
    for (MemoryAccess access : later.all()) {
      // As upstream, a loop that reads a memref of its own making stays apart.
      if (!access.writes()
          && access.memory() != null
          && access.memory().parentBlock() == second.body()) {
        return true;
      }
    }
    for (int i = 0; i < first.step().size(); i++) {
      for (Dependences.Direction direction :
          List.of(Dependences.Direction.LESS, Dependences.Direction.GREATER)) {
        if (dependences.mayDepend(
            earlier,
            later,
            List.of(
                new Dependences.Order(
                    first.inductionVars().get(i), direction, second.inductionVars().get(i))))) {
          return true;
        }
      }
    }
    return false;
  }
}
