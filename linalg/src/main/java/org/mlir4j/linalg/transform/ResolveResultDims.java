package org.mlir4j.linalg.transform;

import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.ReifiesSizes;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Works out the sizes of results from the operands of the ops that make them. */
@PassDef("resolve-shaped-type-result-dims")
public record ResolveResultDims(
    @Option(value = "Fail if the rewrites do not come to an end", byDefault = "true")
        boolean errorOnPatternIterationLimit)
    implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    if (!new GreedyDriver(patterns()).run(root, context).converged()
        && errorOnPatternIterationLimit) {
      throw root.error("resolving the sizes of results did not come to an end");
    }
  }

  /** The patterns of this pass. */
  public static PatternSet patterns() {
    return new PatternSet()
        .add("tensor.dim", ResolveResultDims::resolve)
        .add("memref.dim", ResolveResultDims::resolve)
        .add("tensor.dim", ResolveResultDims::measureSharedOutput);
  }

  /** dim(op(x), c) → the size that op works out from x */
  private static boolean resolve(Operation dim, Rewriter rewriter) {
    ShapedType type = (ShapedType) dim.operandAt(0).type();
    int dimension = MixedValues.dimension(type, dim.operandAt(1));
    return dimension >= 0
        && type.isDynamic(dimension)
        && dim.operandAt(0) instanceof OpResult result
        && result.owner().has(ReifiesSizes.class)
        && rewriter.replace(
            dim,
            MixedValues.value(
                rewriter,
                result
                    .owner()
                    .as(ReifiesSizes.class)
                    .resultSize(rewriter, result.index(), dimension)));
  }

  /** dim(a shared output inside a forall, i) → dim(its init, i) */
  private static boolean measureSharedOutput(Operation dim, Rewriter rewriter) {
    return dim.operandAt(0) instanceof BlockArgument argument
        && argument.parentBlock().parentOp() instanceof ForallOp loop
        && rewriter.setOperand(
            dim,
            0,
            loop.outputs()
                .get(
                    argument.index()
                        - argument.parentBlock().argumentCount()
                        + loop.outputs().size()));
  }
}
