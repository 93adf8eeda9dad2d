package org.mlir4j.linalg.vectorization;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.ContractionDimensions;
import org.mlir4j.linalg.ConvolutionDimensions;
import org.mlir4j.linalg.Scalars;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/**
 * A convolution or a pooling along one dimension becomes a step on vectors for each tap of its
 * filter.
 *
 * @param loops for each operand, its loops in the order that the steps need; the image has the loop
 *     of the position
 * @param factors what the body multiplies: the image's element and the filter's, each perhaps
 *     converted. A pooling has only the first.
 */
record WindowVectors(
    StructuredOp op,
    ConvolutionDimensions roles,
    Kind kind,
    List<List<Integer>> loops,
    Combiner combiner,
    List<Value> factors)
    implements Vectorizable {
  /** Flattening repeats the weights by a shuffle, which lists each lane. */
  private static final int MOST_FLAT_LANES = 1 << 20;

  /**
   * The steps: a scaled row, a contraction over channels, a product for each channel, or the
   * combiner alone.
   */
  enum Kind {
    PLAIN,
    CHANNELS,
    DEPTHWISE,
    POOLING
  }

  private static final List<AffineMap> OVER_CHANNELS =
      List.of(
          AffineMap.projection(4, 0, 1, 3),
          AffineMap.projection(4, 3, 2),
          AffineMap.projection(4, 0, 1, 2));

  static @Nullable WindowVectors of(StructuredOp op) {
    ConvolutionDimensions roles = op.operandCount() == 3 ? ConvolutionDimensions.of(op) : null;
    Combiner combiner = roles == null ? null : Combiner.of(op, 0);
    if (roles == null || combiner == null || roles.outputImage().size() != 1) {
      return null;
    }
    int w = roles.outputImage().getFirst();
    int k = roles.filterLoop().getFirst();
    List<Integer> batch =
        Lanes.loopsOf(op.initMap(0)).stream().filter(roles.batch()::contains).toList();
    List<Integer> counts =
        List.of(
            batch.size(),
            roles.inputChannel().size(),
            roles.outputChannel().size(),
            roles.depth().size());
    if (counts.equals(List.of(2, 0, 0, 0))
        && converts(op, combiner.contribution(), 0)
        && op.body().ops().size() <= 4) {
      List<Integer> image = List.of(batch.getFirst(), w, batch.getLast());
      return new WindowVectors(
          op,
          roles,
          Kind.POOLING,
          List.of(image, List.of(k), image),
          combiner,
          List.of(combiner.contribution()));
    }
    if (!ContractionDimensions.sumsProducts(op)) {
      return null;
    }
    List<Value> factors =
        new ArrayList<>(requireNonNull(combiner.contribution().definingOp()).allOperands());
    if (!converts(op, factors.getFirst(), 0)) {
      Collections.reverse(factors);
    }
    if (!converts(op, factors.getFirst(), 0) || !converts(op, factors.getLast(), 1)) {
      return null;
    }
    if (counts.equals(List.of(0, 0, 0, 0))) {
      return new WindowVectors(
          op, roles, Kind.PLAIN, List.of(List.of(w), List.of(k), List.of(w)), combiner, factors);
    }
    if (counts.equals(List.of(1, 0, 0, 1))) {
      List<Integer> image = List.of(batch.getFirst(), w, roles.depth().getFirst());
      return new WindowVectors(
          op,
          roles,
          Kind.DEPTHWISE,
          List.of(image, List.of(k, image.getLast()), image),
          combiner,
          factors);
    }
    if (!counts.equals(List.of(1, 1, 1, 0))) {
      return null;
    }
    int c = roles.inputChannel().getFirst();
    int f = roles.outputChannel().getFirst();
    return new WindowVectors(
        op,
        roles,
        Kind.CHANNELS,
        List.of(List.of(batch.getFirst(), w, c), List.of(k, c, f), List.of(batch.getFirst(), w, f)),
        combiner,
        factors);
  }

  private static boolean converts(StructuredOp op, Value value, int operand) {
    Operation cast = value.definingOp();
    return value == op.matchingArgument(operand)
        || (cast != null
            && cast.has(Elementwise.class)
            && cast.allOperands().equals(List.of(op.matchingArgument(operand))));
  }

  @Override
  public @Nullable String obstacle(VectorOptions options) {
    if (!op.allOperands().stream().allMatch(operand -> Boxes.canHold(operand.type()))) {
      return "a vector cannot hold the elements of an operand";
    }
    if (roles.strides().getFirst() < 1 || roles.dilations().getFirst() < 1) {
      return "its stride or dilation is not positive";
    }
    String obstacle = BodyVectors.obstacle(op, options);
    long[] ranges = op.staticLoopRanges();
    if (obstacle != null) {
      return obstacle;
    }
    if (IntStream.range(0, ranges.length)
        .anyMatch(loop -> ranges[loop] == ShapedType.DYNAMIC && !roles.depth().contains(loop))) {
      return "of a convolution's sizes, only the channels of a depthwise one may be dynamic";
    }
    return LongStream.of(ranges).anyMatch(size -> size == 0)
        ? "it has a size of 0"
        : options.misfit(ranges);
  }

  @Override
  public List<Value> vectorize(Rewriter rewriter, VectorOptions options) {
    long[] ranges = op.staticLoopRanges();
    boolean masked =
        kind == Kind.DEPTHWISE && ranges[roles.depth().getFirst()] == ShapedType.DYNAMIC;
    boolean flat = options.has(VectorOptions.Choice.FLATTEN_DEPTHWISE) && !masked;
    Value image = read(rewriter, 0, options, masked);
    Value filter = kind == Kind.POOLING ? image : read(rewriter, 1, options, masked);
    Value sums = read(rewriter, 2, options, masked);
    image = Vector.reorder(rewriter, image, stored(0), loops.get(0));
    filter =
        kind == Kind.POOLING ? image : Vector.reorder(rewriter, filter, stored(1), loops.get(1));
    sums = Vector.reorder(rewriter, sums, stored(2), loops.get(2));
    Value result =
        Vector.reorder(
            rewriter, slide(rewriter, image, filter, sums, flat), loops.get(2), stored(2));
    Value mask = new Boxes(rewriter, masked).mask(op.operandAt(2), Extent.of(result.type()));
    return Vector.maskOperation(
            rewriter,
            Vector.transferWrite(
                rewriter, result, op.operandAt(2), Boxes.origin(rewriter, op.operandAt(2)), masked),
            mask,
            null)
        .allResults();
  }

  /** The loop of each dimension of an operand. */
  private List<Integer> stored(int operand) {
    AffineMap map = op.indexingMap(operand);
    return IntStream.range(0, map.resultCount())
        .mapToObj(i -> map.dimPosition(i) < 0 ? roles.outputImage().getFirst() : map.dimPosition(i))
        .toList();
  }

  private Value read(Builder builder, int operand, VectorOptions options, boolean masked) {
    long[] ranges = op.staticLoopRanges();
    long span =
        (ranges[roles.outputImage().getFirst()] - 1) * roles.strides().getFirst()
            + (ranges[roles.filterLoop().getFirst()] - 1) * roles.dilations().getFirst()
            + 1;
    List<Extent> lanes =
        stored(operand).stream()
            .map(loop ->
                ranges[loop] == ShapedType.DYNAMIC
                    ? options.sizes().get(loop)
                    : new Extent(
                        operand == 0 && roles.outputImage().contains(loop) ? span : ranges[loop],
                        false))
            .toList();
    Value base = op.operandAt(operand);
    Type element = op.matchingArgument(operand).type();
    Value padding = Scalars.zero(builder, element);
    Value mask = new Boxes(builder, masked).mask(base, lanes);
    return Vector.masked(
        builder,
        Vector.transferRead(
            builder,
            Extent.vector(element, lanes),
            base,
            Boxes.origin(builder, base),
            padding,
            masked),
        mask);
  }

  /** With a stride of 1 a step takes all positions, and otherwise one. */
  private Value slide(Builder builder, Value image, Value filter, Value start, boolean flat) {
    long[] ranges = op.staticLoopRanges();
    int taps = (int) ranges[roles.filterLoop().getFirst()];
    long stride = roles.strides().getFirst();
    int pieces = stride == 1 ? 1 : (int) ranges[roles.outputImage().getFirst()];
    long width = ranges[roles.outputImage().getFirst()] / pieces;
    List<Value> windows =
        IntStream.range(0, taps * pieces)
            .mapToObj(i ->
                slice(
                    builder,
                    image,
                    i % pieces * stride + i / pieces * roles.dilations().getFirst(),
                    width))
            .toList();
    List<Value> weights =
        IntStream.range(0, taps)
            .mapToObj(tap -> kind == Kind.POOLING ? filter : Vector.extract(builder, filter, tap))
            .toList();
    Value[] sums =
        IntStream.range(0, pieces)
            .mapToObj(piece -> slice(builder, start, piece, width))
            .toArray(Value[]::new);
    for (int i = 0; i < windows.size(); i++) {
      sums[i % pieces] =
          step(builder, windows.get(i), weights.get(i / pieces), sums[i % pieces], flat);
    }
    Value result = start;
    for (int piece = 0; piece < pieces; piece++) {
      result = Vector.insertStridedSlice(builder, sums[piece], result, offsets(piece));
    }
    return result;
  }

  private long[] offsets(long position) {
    return kind == Kind.PLAIN ? new long[] {position} : new long[] {0, position, 0};
  }

  private Value slice(Builder builder, Value vector, long position, long width) {
    long[] sizes = Vector.typeOf(vector).shape();
    sizes[kind == Kind.PLAIN ? 0 : 1] = width;
    return Vector.extractStridedSlice(builder, vector, offsets(position), sizes);
  }

  private Value step(Builder builder, Value window, Value weights, Value sum, boolean flat) {
    return switch (kind) {
      case POOLING -> combiner.combine(builder, convert(builder, 0, window), sum);
      case PLAIN ->
          Vector.outerproduct(
              builder,
              convert(builder, 0, window),
              convert(builder, 1, weights),
              sum,
              requireNonNull(CombiningKind.of(combiner.kind())));
      case CHANNELS ->
          StructuredVectors.contraction(
              builder,
              convert(builder, 0, window),
              convert(builder, 1, weights),
              sum,
              OVER_CHANNELS,
              combiner);
      case DEPTHWISE ->
          flat && Vector.typeOf(sum).elementCount() <= MOST_FLAT_LANES
              ? flatProduct(builder, window, weights, sum)
              : product(builder, window, weights, sum, 1);
    };
  }

  private Value flatProduct(Builder builder, Value window, Value weights, Value sum) {
    long[] shape = Vector.typeOf(sum).shape();
    Value rows =
        Vector.shapeCast(
            builder,
            VectorType.get(window.type().elementOrSelf(), shape[0], shape[1] * shape[2]),
            window);
    Value sums =
        Vector.shapeCast(
            builder,
            VectorType.get(sum.type().elementOrSelf(), shape[0], shape[1] * shape[2]),
            sum);
    return Vector.shapeCast(builder, sum.type(), product(builder, rows, weights, sums, shape[1]));
  }

  /** sum + window * weights, with the weights so many times in a row. */
  private Value product(Builder builder, Value window, Value weights, Value sum, long repeats) {
    Value lhs = convert(builder, 0, window);
    long channels = Vector.typeOf(weights).size(0);
    Value row =
        repeats == 1
            ? weights
            : Vector.shuffle(
                builder,
                weights,
                weights,
                LongStream.range(0, repeats * channels).map(i -> i % channels).toArray());
    Value rhs =
        convert(
            builder,
            1,
            Vector.broadcast(
                builder, Vector.typeOf(sum).withElementType(row.type().elementOrSelf()), row));
    return combiner.kind().isFloat()
        ? Vector.fma(builder, lhs, rhs, sum)
        : combiner.combine(
            builder,
            Sinking.apply(
                builder, requireNonNull(combiner.contribution().definingOp()), List.of(lhs, rhs)),
            sum);
  }

  private Value convert(Builder builder, int operand, Value value) {
    Operation cast = factors.get(operand).definingOp();
    return cast == null ? value : Sinking.apply(builder, cast, List.of(value));
  }
}
