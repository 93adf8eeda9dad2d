package org.mlir4j.dialects.affine.transform;

import org.mlir4j.dialects.Nests;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.AffineScope;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Turns the affine loops whose iterations are independent, and touch memory only by affine ops,
 * into affine.parallel.
 */
@PassDef(value = "affine-parallelize", on = "func.func")
public record AffineParallelize(
    @Option(value = "How many parallel loops may nest; -1 for no limit", byDefault = "-1")
        long maxNested,
    @Option("Also take loops that reduce, which changes the order in which floats are combined")
        boolean parallelReductions)
    implements MemoryPass {
  @Override
  public boolean transform(Operation op, Dependences dependences) {
    boolean changed = false;
    for (AffineForOp loop : op.findAll(AffineForOp.class)) {
      if ((parallelReductions || loop.resultCount() == 0)
          && !Nests.isTooDeep(loop)
          && (maxNested < 0 || parallelDepth(loop) < maxNested)) {
        changed |= LoopParallelization.parallelize(loop, dependences) != null;
      }
    }
    return changed;
  }

  private static int parallelDepth(Operation loop) {
    int depth = 0;
    for (Operation outer = loop.parentOp();
        outer != null && !outer.has(AffineScope.class);
        outer = outer.parentOp()) {
      depth += outer instanceof AffineParallelOp ? 1 : 0;
    }
    return depth;
  }
}
