package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.tensor.CollapseShapeOp;
import org.mlir4j.dialects.tensor.EmptyOp;
import org.mlir4j.dialects.tensor.ExpandShapeOp;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.ReifiesSizes;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;

/** A reshape or a part of a tensor.empty is a tensor.empty. */
final class EmptyTensors {
  private EmptyTensors() {}

  static PatternSet patterns() {
    return new PatternSet()
        .add("collapse-empty", CollapseShapeOp.class, EmptyTensors::renew)
        .add("expand-empty", ExpandShapeOp.class, EmptyTensors::renew)
        .add("slice-empty", ExtractSliceOp.class, EmptyTensors::renew);
  }

  /** A new tensor of the type and sizes of another. */
  static Value like(Builder builder, Value tensor) {
    return measured(builder, Tensor.typeOf(tensor), i -> Linalg.size(builder, tensor, i));
  }

  /** A new tensor of a type, whose dynamic dimensions a function measures. */
  static Value measured(Builder builder, RankedTensorType type, IntFunction<FoldResult> size) {
    List<Value> sizes = new ArrayList<>();
    for (int i = 0; i < type.rank(); i++) {
      if (type.isDynamic(i)) {
        sizes.add(MixedValues.value(builder, size.apply(i)));
      }
    }
    return Tensor.empty(builder, type, sizes);
  }

  /** op(empty) → empty */
  private static boolean renew(Operation op, Rewriter rewriter) {
    return op.operandAt(0).definingOp() instanceof EmptyOp
        && rewriter.replace(
            op,
            measured(
                rewriter,
                Tensor.typeOf(op.resultAt(0)),
                i -> op.as(ReifiesSizes.class).resultSize(rewriter, 0, i)));
  }
}
