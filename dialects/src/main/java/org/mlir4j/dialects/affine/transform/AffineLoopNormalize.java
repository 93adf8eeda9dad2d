package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Makes affine loops count from 0 in steps of 1. */
@PassDef(value = "affine-loop-normalize", on = "func.func")
public record AffineLoopNormalize(
    @Option("Replace a loop that runs once by its body") boolean promoteSingleIter)
    implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    Rewriter rewriter = new Rewriter(op.context());
    op.walkPostOrder(inner -> {
      if (inner instanceof AffineParallelOp parallel) {
        normalize(parallel, rewriter);
      } else if (inner instanceof AffineForOp loop
          && !(promoteSingleIter && Unrolling.inlineSingleIteration(loop, rewriter))) {
        normalize(loop, rewriter);
      }
    });
  }

  /** Whether a loop counts from 0 in steps of 1. */
  static boolean isNormal(AffineForOp loop) {
    return loop.step() == 1
        && loop.lowerBoundMap().resultCount() == 1
        && loop.lowerBoundMap().result(0).isConstant(0);
  }

  /**
   * for i = a to b step s → for k = 0 to (b - a) ceildiv s { i = a + k * s }, unless there are
   * several lower bounds
   */
  public static boolean normalize(AffineForOp loop, Rewriter rewriter) {
    TripCounts trips = isNormal(loop) ? null : TripCounts.of(loop);
    if (trips == null) {
      return false;
    }
    Value index = loop.inductionVariable();
    AffineValueMap old =
        loop.lowerBound()
            .combine(
                new AffineValueMap(AffineMap.identity(1), List.of(index)),
                (lower, count) -> lower.add(count.mul(loop.step())));
    rewriter.locateAt(loop).insertAtStart(loop.body());
    recover(index, old, rewriter);
    return rewriter.modify(
        loop,
        () -> {
          loop.setLowerBound(AffineValueMap.of(0));
          loop.setUpperBound(trips.counts());
          loop.setStep(1);
        });
  }

  /** The same for each loop of a parallel nest, unless a bound has several results. */
  public static boolean normalize(AffineParallelOp loop, Rewriter rewriter) {
    List<Long> steps = loop.steps();
    AffineMap lower = loop.lowerBoundsMap();
    int rank = steps.size();
    AffineMap zeros = AffineMap.of(0, 0, Collections.nCopies(rank, AffineExpr.constant(0)));
    if (lower.resultCount() != rank
        || loop.upperBoundsMap().resultCount() != rank
        || steps.stream().anyMatch(step -> step <= 0)
        || (lower.results().equals(zeros.results())
            && steps.stream().allMatch(step -> step == 1))) {
      return false;
    }
    AffineValueMap starts = new AffineValueMap(lower, loop.lowerBounds().getFirst().operands());
    AffineValueMap ends =
        new AffineValueMap(loop.upperBoundsMap(), loop.upperBounds().getFirst().operands());
    AffineValueMap lengths = ends.combine(starts, AffineExpr::sub);
    List<AffineExpr> counts = new ArrayList<>();
    rewriter.locateAt(loop).insertAtStart(loop.body());
    for (int i = 0; i < rank; i++) {
      counts.add(lengths.map().result(i).ceilDiv(steps.get(i)));
      List<Value> operands = new ArrayList<>(starts.operands());
      operands.add(lower.dimCount(), loop.body().argument(i));
      AffineExpr old = lower.result(i).add(AffineExpr.dim(lower.dimCount()).mul(steps.get(i)));
      recover(
          loop.body().argument(i),
          new AffineValueMap(
              AffineMap.of(lower.dimCount() + 1, lower.symbolCount(), old), operands),
          rewriter);
    }
    Context context = loop.context();
    return rewriter.modify(
        loop,
        () -> {
          loop.setAttribute("lowerBoundsMap", AffineMapAttr.get(context, zeros));
          loop.setAttribute(
              "upperBoundsMap", AffineMapAttr.get(context, lengths.map().withResults(counts)));
          loop.setAttribute(
              "steps",
              ArrayAttr.get(context, Collections.nCopies(rank, IntegerAttr.get(context.i64(), 1))));
          loop.setAllOperands(lengths.operands());
        });
  }

  /** Computes the old index from the new, for all its users. */
  private static void recover(Value index, AffineValueMap old, Rewriter rewriter) {
    Value recovered = Affine.apply(rewriter, old.map(), old.operands());
    rewriter.replaceUsesIf(index, recovered, use -> use.owner() != recovered.definingOp());
  }
}
