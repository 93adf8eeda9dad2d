package org.mlir4j.linalg.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.linalg.ConvolutionDimensions;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.SlidingWindowOp;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/** Drops a dimension along which a convolution or a pooling has one position and one tap. */
public final class WindowDecomposition {
  private static final String NAMES =
      "linalg\\.(conv_2d(_nhwc_hwcf|_nchw_fchw)?|depthwise_conv_2d_(nhwc_hwcm?|nchw_chw)|pooling_n(hwc|chw)_\\w+)";

  private WindowDecomposition() {}

  /**
   * conv_2d(x, f, y) → insert_slice(conv_1d(slice(x), slice(f), slice(y)), y)
   *
   * @return the op of lower rank
   * @throws MlirException if there is none; nothing has changed then
   */
  public static StructuredOp decompose(Rewriter rewriter, StructuredOp op) {
    ConvolutionDimensions roles = ConvolutionDimensions.of(op);
    if (roles == null || !op.opName().matches(NAMES) || !op.hasTensorSemantics()) {
      throw op.error(
          "it is no named convolution or pooling of tensors in two dimensions that has a form in one");
    }
    long[] ranges = op.staticLoopRanges();
    int dropped =
        IntStream.range(0, 2)
            .filter(i ->
                ranges[roles.outputImage().get(i)] == 1 && ranges[roles.filterLoop().get(i)] == 1)
            .findFirst()
            .orElseThrow(
                () -> op.error("along no dimension does it have one position and one tap"));
    rewriter.insertBefore(op).locateAt(op);
    OpState state = rewriter.state(op.opName().replace("2d", "1d").replaceAll("hw(?!ise)", "w"));
    List<Value> operands = new ArrayList<>();
    Slice slice = null;
    for (int i = 0; i < op.operandCount(); i++) {
      int loop = (i == 1 ? roles.filterLoop() : roles.outputImage()).get(dropped);
      AffineMap map = op.indexingMap(i);
      int dimension =
          IntStream.range(0, map.resultCount())
              .filter(each -> map.result(each).usesDim(loop))
              .findFirst()
              .orElseThrow();
      RankedTensorType type = Tensor.typeOf(op.operandAt(i));
      List<FoldResult> sizes = new ArrayList<>(Linalg.sizes(rewriter, op.operandAt(i)));
      sizes.set(dimension, MixedValues.index(op.context(), 1));
      slice = Slice.prefix(op.context(), sizes);
      long[] shape = MixedValues.statics(sizes);
      operands.add(
          Tensor.extractSlice(
              rewriter,
              type.withShape(
                  IntStream.range(0, shape.length)
                      .filter(each -> each != dimension)
                      .mapToLong(each -> shape[each])
                      .toArray()),
              op.operandAt(i),
              slice));
    }
    state.addRegion();
    state.addOperands(operands.subList(0, 2)).addOperands(operands.subList(2, 3));
    if (op instanceof SlidingWindowOp && !op.opName().equals("linalg.conv_2d")) {
      state
          .setAttribute("strides", one(op.context(), roles.strides().get(1 - dropped)))
          .setAttribute("dilations", one(op.context(), roles.dilations().get(1 - dropped)));
    }
    StructuredOp lower = (StructuredOp) rewriter.create(state.inferResults().complete());
    rewriter.replace(
        op, Tensor.insertSlice(rewriter, lower.resultAt(0), op.initOf(0), requireNonNull(slice)));
    return lower;
  }

  private static Attribute one(Context context, long value) {
    return DenseElementsAttr.splat(
        VectorType.get(context.i64(), 1), IntegerAttr.get(context.i64(), value));
  }
}
