package org.mlir4j.dialects.scf.transform;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.ReduceOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;

/**
 * Turns an scf.parallel into a nest of scf.for, which carries the partial results of its
 * reductions.
 */
public final class ParallelToFor {
  private ParallelToFor() {}

  /** Replaces one loop. */
  public static void convert(ParallelOp loop, Rewriter rewriter) {
    rewriter.insertBefore(loop).locateAt(loop);
    List<Value> indices = new ArrayList<>();
    List<ForOp> nest = new ArrayList<>();
    List<Value> partial = loop.initVals();
    for (int i = 0; i < loop.step().size(); i++) {
      ForOp level =
          Scf.forOp(
              rewriter,
              loop.resultTypes(),
              loop.lowerBound().get(i),
              loop.upperBound().get(i),
              loop.step().get(i),
              partial,
              false);
      rewriter
          .createBlock(level.region(), null, List.of(loop.context().index()))
          .addArguments(loop.resultTypes(), loop.location());
      nest.add(level);
      indices.add(level.inductionVar());
      partial = level.regionIterArgs();
    }
    ReduceOp reduce = loop.reduceOp();
    rewriter.mergeBlocks(loop.body(), nest.getLast().body(), indices);
    List<Value> results = reduce.combineWith(rewriter, partial);
    for (ForOp level : nest.reversed()) {
      Scf.yieldOp(rewriter.insertAtEnd(level.body()), results);
      results = level.results();
    }
    rewriter.replace(loop, results);
  }
}
