package org.mlir4j.linalg.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.ConvolutionDimensions;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/**
 * Copies each window of a convolution's image into a row or a column of a matrix, which is then
 * multiplied with the filter.
 */
public final class ImageToColumns {
  /** The op that copies the windows, and the one that gives the convolution's result. */
  public record Converted(GenericOp windows, Operation result) {}

  private final Rewriter rewriter;
  private final StructuredOp op;
  private final ConvolutionDimensions roles;
  private final long[] ranges;

  private ImageToColumns(Rewriter rewriter, StructuredOp op) {
    this.rewriter = rewriter;
    this.op = op;
    roles = requireNonNull(ConvolutionDimensions.of(op));
    ranges = op.staticLoopRanges();
  }

  /**
   * conv(x, f, y) → expand(matmul(windows(x), collapse(f), collapse(y))), for the named
   * convolutions of static tensors with the layouts nhwc_hwcf, nhwc_fhwc and nchw_fchw, and
   * depthwise nhwc_hwc of one image.
   *
   * @throws MlirException for any other op; nothing has changed then
   */
  public static Converted convert(Rewriter rewriter, StructuredOp op) {
    if (!op.hasTensorSemantics()
        || op.hasDynamicShape()
        || LongStream.of(op.staticLoopRanges()).anyMatch(range -> range == 0)) {
      throw op.error("its operands must be tensors with static sizes that are not 0");
    }
    rewriter.insertBefore(op).locateAt(op);
    Converted converted =
        switch (op.opName()) {
          case "linalg.conv_2d_nhwc_hwcf" -> new ImageToColumns(rewriter, op).dense(false, false);
          case "linalg.conv_2d_nhwc_fhwc" -> new ImageToColumns(rewriter, op).dense(false, true);
          case "linalg.conv_2d_nchw_fchw" -> new ImageToColumns(rewriter, op).dense(true, true);
          case "linalg.depthwise_conv_2d_nhwc_hwc" -> new ImageToColumns(rewriter, op).depthwise();
          default -> throw op.error("it is no convolution of a layout that has a matrix form");
        };
    rewriter.replace(op, converted.result());
    return converted;
  }

  private Converted dense(boolean channelsFirst, boolean featuresFirst) {
    Value filter =
        collapse(
            op.operandAt(1),
            featuresFirst ? Reassociation.ofLengths(1, 3) : Reassociation.ofLengths(3, 1));
    Reassociation positions =
        channelsFirst ? Reassociation.ofLengths(1, 1, 2) : Reassociation.ofLengths(1, 2, 1);
    Value init = collapse(op.operandAt(2), positions);
    List<Integer> taps =
        IntStream.range(0, 4)
            .map(op.indexingMap(1)::dimPosition)
            .boxed()
            .filter(loop -> !roles.outputChannel().contains(loop))
            .toList();
    GenericOp windows =
        gather(
            op.operandAt(0),
            op.indexingMap(0),
            channelsFirst
                ? List.of(roles.batch(), taps, roles.outputImage())
                : List.of(roles.batch(), roles.outputImage(), taps));
    List<Value> inputs =
        channelsFirst ? List.of(filter, windows.resultAt(0)) : List.of(windows.resultAt(0), filter);
    List<AffineMap> maps =
        channelsFirst
            ? List.of(
                AffineMap.projection(4, 1, 3),
                AffineMap.projection(4, 0, 3, 2),
                AffineMap.projection(4, 0, 1, 2))
            : List.of(
                AffineMap.projection(4, 0, 1, 3),
                featuresFirst ? AffineMap.projection(4, 2, 3) : AffineMap.projection(4, 3, 2),
                AffineMap.projection(4, 0, 1, 2));
    GenericOp product =
        Linalg.generic(
            rewriter,
            inputs,
            List.of(init),
            maps,
            List.of(
                IteratorType.PARALLEL,
                IteratorType.PARALLEL,
                IteratorType.PARALLEL,
                IteratorType.REDUCTION),
            (body, elements) -> List.of(multiplyAdd(body, elements, channelsFirst ? 1 : 0)));
    return new Converted(
        windows,
        requireNonNull(expand(product.resultAt(0), op.operandAt(2), positions).definingOp()));
  }

  /** The convolution's body on other elements, of which the one at a position is the image's. */
  private Value multiplyAdd(Builder body, List<Value> elements, int image) {
    Operation sum = requireNonNull(op.yielded(0).definingOp());
    Operation product = requireNonNull(sum.operandAt(1).definingOp());
    List<Value> factors = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      Operation cast = product.operandAt(i == image ? 0 : 1).definingOp();
      factors.add(cast == null ? elements.get(i) : copy(body, cast, List.of(elements.get(i))));
    }
    return copy(body, sum, List.of(copy(body, product, factors), elements.get(2)));
  }

  private static Value copy(Builder builder, Operation op, List<Value> operands) {
    return builder.insert(op.copyWith(operands, op.resultTypes())).resultAt(0);
  }

  private Converted depthwise() {
    if (ranges[roles.batch().getFirst()] != 1) {
      throw op.error("a depthwise convolution must have a batch of one image");
    }
    Value image = transpose(op.operandAt(0), 0, 3, 1, 2).resultAt(0);
    Value filter = transpose(op.operandAt(1), 2, 0, 1).resultAt(0);
    Value init = transpose(op.operandAt(2), 0, 3, 1, 2).resultAt(0);
    GenericOp windows =
        gather(
            image,
            AffineMap.permutation(0, 3, 1, 2).compose(op.indexingMap(0)),
            Stream.of(roles.batch(), roles.depth(), roles.outputImage(), roles.filterLoop())
                .flatMap(List::stream)
                .map(List::of)
                .toList());
    Reassociation pairs = Reassociation.ofLengths(2, 2);
    Operation product =
        Linalg.batchMatvec(
            rewriter,
            List.of(
                collapse(windows.resultAt(0), Reassociation.ofLengths(2, 2, 2)),
                collapse(filter, Reassociation.ofLengths(1, 2))),
            collapse(init, pairs));
    Value result = transpose(expand(product.resultAt(0), init, pairs), 0, 2, 3, 1).resultAt(0);
    return new Converted(
        windows,
        requireNonNull(Tensor.castTo(rewriter, op.resultAt(0).type(), result).definingOp()));
  }

  /**
   * The tensor with a dimension for each group of the convolution's loops, of the elements that a
   * map gives for them.
   */
  private GenericOp gather(Value source, AffineMap map, List<List<Integer>> groups) {
    List<AffineExpr> loops =
        new ArrayList<>(Collections.nCopies(ranges.length, AffineExpr.constant(0)));
    long[] shape = new long[groups.size()];
    for (int i = 0; i < shape.length; i++) {
      shape[i] = 1;
      for (int loop : groups.get(i).reversed()) {
        AffineExpr rest =
            loop == groups.get(i).getFirst()
                ? AffineExpr.dim(i)
                : AffineExpr.dim(i).mod(shape[i] * ranges[loop]);
        loops.set(loop, rest.floorDiv(shape[i]));
        shape[i] *= ranges[loop];
      }
    }
    return copyBy(source, map.compose(AffineMap.of(shape.length, 0, loops)), shape);
  }

  private GenericOp transpose(Value source, int... order) {
    return copyBy(
        source,
        requireNonNull(AffineMap.permutation(order).inversePermutation()),
        IntStream.of(order).mapToLong(Tensor.typeOf(source)::size).toArray());
  }

  private GenericOp copyBy(Value source, AffineMap map, long[] shape) {
    Value empty =
        Tensor.empty(rewriter, RankedTensorType.get(Tensor.typeOf(source).elementType(), shape));
    return Linalg.generic(
        rewriter,
        List.of(source),
        List.of(empty),
        List.of(map, AffineMap.identity(shape.length)),
        StructuredOp.parallel(shape.length),
        (_, elements) -> elements.subList(0, 1));
  }

  private Value collapse(Value tensor, Reassociation groups) {
    RankedTensorType type = Tensor.typeOf(tensor);
    return Tensor.collapseShape(
        rewriter, type.withShape(groups.collapse(type.shape())), tensor, groups);
  }

  private Value expand(Value tensor, Value like, Reassociation groups) {
    return Tensor.expandShape(rewriter, like.type(), tensor, groups, Linalg.sizes(rewriter, like));
  }
}
