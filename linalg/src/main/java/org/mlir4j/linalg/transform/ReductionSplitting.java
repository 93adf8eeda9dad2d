package org.mlir4j.linalg.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.arith.FloatBinaryOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.FillOp;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.LoopSizes;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.rewrite.Rewriter;

/**
 * Splits the one reduction loop of a structured op in two, of which one becomes parallel. This
 * reorders floating-point sums.
 */
public final class ReductionSplitting {
  /** Which of the two loops is parallel, and how the inputs are indexed. */
  public enum Form {
    /** The inputs are reshaped, and the outer loop, of {@code factor} iterations, is parallel. */
    OUTER_PARALLEL,
    /** The inputs are reshaped, and the inner loop, of {@code factor} iterations, is parallel. */
    INNER_PARALLEL,
    /** The inputs stay, and the inner loop, of {@code factor} iterations, reduces. */
    SCALED
  }

  /**
   * How to split.
   *
   * @param dimension where the tensor of partial results has its further dimension
   * @param allocates whether that tensor is a {@code bufferization.alloc_tensor}, rather than a
   *     {@code tensor.empty}
   */
  public record Options(long factor, long dimension, Form form, boolean allocates) {}

  /**
   * The tensor for the partial results, its fill, the op that computes them, and the one that
   * combines them.
   */
  public record Split(Value storage, FillOp fill, GenericOp partial, GenericOp total) {}

  private final Rewriter rewriter;
  private final StructuredOp op;
  private final Options options;
  private final int reduced;

  /** The two loops that replace the reduced one, and their ranges. */
  private final int outer;

  private final int inner;
  private final long outerRange;
  private final long innerRange;

  /** Whichever of them is parallel. */
  private final int added;

  private ReductionSplitting(Rewriter rewriter, StructuredOp op, Options options) {
    this.rewriter = rewriter;
    this.op = op;
    this.options = options;
    reduced = op.iteratorTypes().indexOf(IteratorType.REDUCTION);
    added =
        switch (options.form()) {
          case OUTER_PARALLEL -> (int) options.dimension();
          case INNER_PARALLEL -> reduced + 1;
          case SCALED -> reduced;
        };
    outer = options.form() == Form.INNER_PARALLEL ? reduced : added;
    inner = options.form() == Form.INNER_PARALLEL ? added : moved(reduced);
    long range = op.staticLoopRanges()[reduced];
    outerRange =
        options.form() == Form.OUTER_PARALLEL ? options.factor() : range / options.factor();
    innerRange = range / outerRange;
  }

  /**
   * reduce(x, c) → reduce(partial(x, fill(identity)), c)
   *
   * @throws MlirException if there is an {@link #obstacle}; nothing has changed then
   */
  public static Split split(Rewriter rewriter, StructuredOp op, Options options) {
    String obstacle = obstacle(op, options);
    if (obstacle != null) {
      throw op.error("its reduction cannot be split: %s", obstacle);
    }
    rewriter.insertBefore(op).locateAt(op);
    return new ReductionSplitting(rewriter, op, options).build(requireNonNull(Combiner.of(op, 0)));
  }

  /** Why the reduction cannot be split in this way, or null. */
  public static @Nullable String obstacle(StructuredOp op, Options options) {
    int loop = op.iteratorTypes().indexOf(IteratorType.REDUCTION);
    if (!op.hasTensorSemantics() || op.inits().size() != 1 || op.resultCount() != 1) {
      return "it does not give one tensor";
    }
    if (Collections.frequency(op.iteratorTypes(), IteratorType.REDUCTION) != 1
        || op.initMap(0).usesDim(loop)) {
      return "it does not have one reduction loop";
    }
    if (!LoopSizes.agree(op)) {
      return "its sizes contradict each other";
    }
    if (Combiner.of(op, 0) == null) {
      return "it does not reduce with one associative op";
    }
    if (!op.initMap(0).isProjectedPermutation()
        || (options.form() != Form.SCALED
            && !op.indexingMaps().stream().allMatch(AffineMap::isProjectedPermutation))) {
      return "an index is not a single loop";
    }
    long range = op.staticLoopRanges()[loop];
    if (options.factor() < 2 || range <= 0 || range % options.factor() != 0) {
      return "the factor must be at least 2, and divide a static range";
    }
    return options.dimension() < 0 || options.dimension() > op.initMap(0).resultCount()
        ? "the result has no place " + options.dimension() + " for a dimension"
        : null;
  }

  private int moved(int loop) {
    return loop < added ? loop : loop + 1;
  }

  private Split build(Combiner combiner) {
    int count = op.loopCount() + 1;
    int at = (int) options.dimension();
    AffineMap original =
        AffineMap.of(
            count,
            0,
            IntStream.range(0, count - 1)
                .mapToObj(loop ->
                    loop == reduced
                        ? AffineExpr.dim(outer).mul(innerRange).add(AffineExpr.dim(inner))
                        : AffineExpr.dim(moved(loop)))
                .toList());
    List<Value> operands = new ArrayList<>(op.inputs());
    List<AffineMap> maps = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      int dimension =
          options.form() == Form.SCALED
              ? -1
              : op.indexingMap(i).results().indexOf(AffineExpr.dim(reduced));
      List<AffineExpr> indices = new ArrayList<>(op.indexingMap(i).compose(original).results());
      if (dimension >= 0) {
        operands.set(i, expand(operands.get(i), dimension));
        indices.set(dimension, AffineExpr.dim(inner));
        indices.add(dimension, AffineExpr.dim(outer));
      }
      maps.add(AffineMap.of(count, 0, indices));
    }
    Value storage = storage(at);
    FillOp fill = Linalg.fill(rewriter, identity(combiner), storage);
    if (options.form() == Form.SCALED) {
      // An operand that nothing reads gives the two loops their ranges.
      operands.add(
          Tensor.empty(
              rewriter, RankedTensorType.get(rewriter.context().i1(), outerRange, innerRange)));
      maps.add(AffineMap.projection(count, outer, inner));
      op.body().insertArgument(op.inputs().size(), rewriter.context().i1(), op.location());
    }
    maps.add(
        AffineMap.of(
            count,
            0,
            inserted(op.initMap(0).compose(original).results(), at, AffineExpr.dim(added))));
    GenericOp partial =
        Linalg.generic(
            rewriter,
            operands,
            fill.allResults(),
            maps,
            inserted(op.iteratorTypes(), added, IteratorType.PARALLEL));
    rewriter.moveRegion(op.region(), partial.region());
    Generics.reindex(rewriter, partial.indexOps(), this::originalIndex);
    GenericOp total = total(partial.resultAt(0), at, combiner);
    rewriter.replace(op, total);
    return new Split(storage, fill, partial, total);
  }

  /** The index of one of the op's own loops, inside the op that replaces it. */
  private Value originalIndex(int loop) {
    if (loop != reduced) {
      return Linalg.index(rewriter, moved(loop));
    }
    AffineMap joined = AffineMap.of(2, 0, AffineExpr.dim(0).mul(innerRange).add(AffineExpr.dim(1)));
    List<Value> parts = List.of(Linalg.index(rewriter, outer), Linalg.index(rewriter, inner));
    return MixedValues.value(rewriter, Affine.composedApply(rewriter, joined, parts));
  }

  /** Combines the partial results, along a dimension, into the op's init. */
  private GenericOp total(Value partial, int dimension, Combiner combiner) {
    int rank = Tensor.typeOf(partial).rank();
    int[] others = IntStream.range(0, rank).filter(i -> i != dimension).toArray();
    return Linalg.generic(
        rewriter,
        List.of(partial),
        op.inits(),
        List.of(AffineMap.identity(rank), AffineMap.projection(rank, others)),
        inserted(StructuredOp.parallel(rank - 1), dimension, IteratorType.REDUCTION),
        (body, elements) -> List.of(combiner.combine(body, elements.get(0), elements.get(1))));
  }

  private Value expand(Value input, int dimension) {
    List<FoldResult> sizes =
        inserted(
            Linalg.sizes(rewriter, input),
            dimension,
            MixedValues.index(rewriter.context(), outerRange));
    sizes.set(dimension + 1, MixedValues.index(rewriter.context(), innerRange));
    RankedTensorType type = Tensor.typeOf(input);
    long[] known = type.shape();
    known[dimension] = outerRange * innerRange;
    return Tensor.expandShape(
        rewriter,
        type.withShape(MixedValues.statics(sizes)),
        Tensor.castTo(rewriter, type.withShape(known), input),
        Reassociation.ofLengths(
            IntStream.range(0, type.rank()).map(i -> i == dimension ? 2 : 1).toArray()),
        sizes);
  }

  private Value storage(int at) {
    List<FoldResult> sizes =
        inserted(
            Linalg.sizes(rewriter, op.initOf(0)),
            at,
            MixedValues.index(rewriter.context(), added == outer ? outerRange : innerRange));
    Type element = Tensor.typeOf(op.initOf(0)).elementType();
    return options.allocates()
        ? Bufferization.newTensor(
            rewriter,
            RankedTensorType.get(element, MixedValues.statics(sizes)),
            MixedValues.dynamics(sizes),
            null)
        : Tensor.empty(rewriter, sizes, element);
  }

  /** An op that is promised no infinity starts from the farthest finite number. */
  private Value identity(Combiner combiner) {
    Attribute identity = combiner.kind().identity(combiner.contribution().type());
    WideFloat real = identity.constantFloat();
    boolean finite =
        real != null
            && real.isInfinite()
            && combiner.op() instanceof FloatBinaryOp flagged
            && flagged.fastmath().contains(FastMath.NINF);
    return Arith.constant(
        rewriter,
        real != null && finite
            ? FloatAttr.get(
                combiner.contribution().type(), WideFloat.largest(real.format(), real.isNegative()))
            : identity);
  }

  private static <T> List<T> inserted(List<T> list, int at, T element) {
    List<T> longer = new ArrayList<>(list);
    longer.add(at, element);
    return longer;
  }
}
