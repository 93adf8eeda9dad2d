package org.mlir4j.dialects.scf.transform;

import java.util.List;
import org.mlir4j.dialects.PatternPass;
import org.mlir4j.dialects.affine.AffineMinMaxOp;
import org.mlir4j.dialects.affine.transform.IndexFacts;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.IterationSpace;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.tensor.InsertSliceOp;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.PassDef;

/** Simplifies affine.min, affine.max and dim ops with what the scf loops around them say. */
@PassDef("scf-for-loop-canonicalization")
public record ForLoopCanonicalization() implements PatternPass {

  @Override
  public PatternSet buildPatterns() {
    return patterns();
  }

  /** The patterns of the pass. */
  public static PatternSet patterns() {
    return new PatternSet()
        .add("decideInLoop", AffineMinMaxOp.class, ForLoopCanonicalization::decideInLoop)
        .add(
            "measureInitialMemRef",
            org.mlir4j.dialects.memref.DimOp.class,
            ForLoopCanonicalization::measureInitialValue)
        .add(
            "measureInitialTensor",
            org.mlir4j.dialects.tensor.DimOp.class,
            ForLoopCanonicalization::measureInitialValue);
  }

  /** for i = 0 to 8 step 2 { min(2, 8 - i) } → for i = 0 to 8 step 2 { 2 } */
  private static boolean decideInLoop(AffineMinMaxOp op, Rewriter rewriter) {
    IndexFacts facts = new IndexFacts();
    for (Value operand : op.mapOperands()) {
      if (operand instanceof BlockArgument index) {
        assumeRange(facts, index);
      }
    }
    return facts.decide(op, rewriter);
  }

  private static void assumeRange(IndexFacts facts, BlockArgument index) {
    Operation owner = index.parentBlock().parentOp();
    IterationSpace space =
        owner instanceof ForOp loop && !loop.unsignedCmp()
            ? new IterationSpace(
                List.of(loop.lowerBound()), List.of(loop.upperBound()), List.of(loop.step()))
            : owner instanceof ParallelOp parallel
                ? parallel.space()
                : owner instanceof ForallOp forall ? forall.space() : null;
    int i = index.index();
    Long step = space != null && i < space.rank() ? space.step().get(i).constantLong() : null;
    if (space != null && step != null && step > 0) {
      facts.assumeCounts(index, space.lower().get(i), space.upper().get(i), step);
    }
  }

  /**
   * dim(a carried value, or a loop's result) → dim(its initial value), if iterations keep its shape
   */
  private static boolean measureInitialValue(Operation dim, Rewriter rewriter) {

    Value source = dim.operandAt(0);
    if (source instanceof BlockArgument carried
        && carried.index() > 0
        && carried.parentBlock().parentOp() instanceof ForOp loop) {
      return keepsShape(loop, carried.index() - 1)
          && rewriter.setOperand(dim, 0, loop.initArgs().get(carried.index() - 1));
    }
    return source instanceof OpResult result
        && result.owner() instanceof ForOp loop
        && keepsShape(loop, result.index())
        && rewriter.setOperand(dim, 0, loop.initArgs().get(result.index()));
  }

  private static boolean keepsShape(ForOp loop, int position) {
    return loop.keepsShape(position, op -> op instanceof InsertSliceOp);
  }
}
