package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Replaces generic ops with the named ops that do the same. */
@PassDef("linalg-specialize-generic-ops")
public record SpecializeGenericOps() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    new PatternSet()
        .add(
            "specialize",
            GenericOp.class,
            (op, rewriter) -> Specialization.specialize(rewriter, op) != null)
        .add(
            "unfold-projections",
            GenericOp.class,
            (op, rewriter) -> unfoldProjections(rewriter, op))
        .applyGreedily(root, context);
  }

  /**
   * generic(x by a projected permutation, y) → generic(broadcast(transpose(x)), y), on static
   * tensors
   */
  private static boolean unfoldProjections(Rewriter rewriter, GenericOp op) {
    List<AffineMap> maps = new ArrayList<>(op.indexingMaps());
    int inputs = op.inputs().size();
    if ((inputs == 1 && op.operandCount() == 2)
        || op.body().hasOneOp()
        || !op.isAllParallel()
        || !op.operandTypes().stream()
            .allMatch(type ->
                type instanceof RankedTensorType tensor
                    && tensor.hasStaticShape()
                    && Arrays.stream(tensor.shape()).allMatch(size -> size > 0))
        || !maps.stream().allMatch(AffineMap::isProjectedPermutation)
        || maps.subList(0, inputs).stream().allMatch(AffineMap::isIdentity)) {
      return false;
    }
    long[] ranges = op.staticLoopRanges();
    rewriter.insertBefore(op).locateAt(op);
    for (int i = 0; i < inputs; i++) {
      rewriter.setOperand(op, i, spread(rewriter, op.operandAt(i), maps.get(i), ranges));
      maps.set(i, AffineMap.identity(ranges.length));
    }
    return rewriter.modify(op, () -> op.setIndexingMaps(maps));
  }

  /** The tensor with a dimension for each loop, in order, that holds what the map reads. */
  private static Value spread(Builder builder, Value input, AffineMap map, long[] ranges) {
    Type element = input.type().elementOrSelf();
    int[] used = map.usedInputs().stream().toArray();
    Value sorted = input;
    if (!map.equals(AffineMap.projection(ranges.length, used))) {
      Value empty =
          Tensor.empty(
              builder,
              RankedTensorType.get(
                  element, Arrays.stream(used).mapToLong(loop -> ranges[loop]).toArray()));
      sorted =
          Linalg.transpose(
                  builder,
                  input,
                  empty,
                  Arrays.stream(used)
                      .mapToLong(loop -> map.results().indexOf(AffineExpr.dim(loop)))
                      .toArray())
              .resultAt(0);
    }
    long[] added =
        LongStream.range(0, ranges.length).filter(loop -> !map.usesDim((int) loop)).toArray();
    return added.length == 0
        ? sorted
        : Linalg.broadcast(
                builder,
                sorted,
                Tensor.empty(builder, RankedTensorType.get(element, ranges)),
                added)
            .resultAt(0);
  }
}
