package org.mlir4j.linalg.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.complex.Complex;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.dialects.ub.PoisonAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.ConvolutionDimensions;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.LoopSizes;
import org.mlir4j.linalg.Scalars;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.YieldOp;

/** Pads the operands of a structured op at their ends, so that its loops have static ranges. */
public final class OperandPadding {
  private OperandPadding() {}

  /**
   * How to pad.
   *
   * @param multiples for each loop that is padded, what its range becomes a multiple of
   * @param values the padding of each operand, or nothing for zeros. Given values are promised to
   *     add nothing to a reduction.
   * @param kept the operands that get a pad that never folds, even if it adds nothing
   */
  public record Options(Map<Integer, Long> multiples, List<Attribute> values, Set<Integer> kept) {}

  /** The pads, the op on them, and the slices of its results that the original op gives. */
  public record Padded(List<PadOp> pads, StructuredOp op, List<Value> results) {}

  /**
   * op(x) = slice(op(pad(x))). The original op stays, for the caller to replace.
   *
   * @throws MlirException if a padded loop has no static bound, or the result may change; only
   *     unused ops that measure operands are left then
   */
  public static Padded pad(Builder builder, StructuredOp op, Options options) {
    if (!op.hasTensorSemantics()) {
      throw op.error("it cannot be padded: its operands are not tensors");
    }
    builder.insertBefore(op).locateAt(op);
    long[] ranges = op.staticLoopRanges();
    LoopSizes.requireAgreement(op);
    options
        .multiples()
        .forEach((loop, multiple) -> {
          if (loop < ranges.length) {
            ranges[loop] = paddedRange(builder, op, loop, multiple, options);
          }
        });
    List<long[]> shapes =
        IntStream.range(0, op.operandCount())
            .mapToObj(i -> paddedShape(op, i, ranges, options))
            .toList();
    List<Value> operands = new ArrayList<>(op.allOperands());
    List<PadOp> pads = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      if (operands.get(i).type() instanceof RankedTensorType type
          && (options.kept().contains(i) || !Arrays.equals(type.shape(), shapes.get(i)))) {
        pads.add(
            padTo(
                builder,
                operands.get(i),
                shapes.get(i),
                value(builder, options, i, type.elementType()),
                options.kept().contains(i)));
        operands.set(i, pads.getLast().result());
      }
    }
    List<List<FoldResult>> sizes =
        op.allOperands().stream().map(operand -> Linalg.sizes(builder, operand)).toList();
    StructuredOp padded = builder.insert(op.copyOn(operands));
    return new Padded(
        pads,
        padded,
        IntStream.range(0, op.resultCount())
            .mapToObj(i -> slice(builder, op, i, padded.resultAt(i), sizes))
            .toList());
  }

  private static long paddedRange(
      Builder builder, StructuredOp op, int loop, long multiple, Options options) {
    IndexBounds bounds = new IndexBounds();
    long bound = Long.MAX_VALUE;
    for (int i = 0; i < op.operandCount(); i++) {
      int dimension = op.indexingMap(i).results().indexOf(AffineExpr.dim(loop));
      bound =
          dimension < 0
              ? bound
              : Math.min(bound, bounds.greatest(Linalg.size(builder, op.operandAt(i), dimension)));
    }
    if (multiple < 1 || multiple > Integer.MAX_VALUE) {
      throw op.error("it cannot be padded to a multiple of %s", multiple);
    }
    if (bound > Integer.MAX_VALUE || bound < 0) {
      throw op.error("it cannot be padded: loop d%s has no static bound", loop);
    }
    long range = Math.ceilDiv(bound, multiple) * multiple;
    boolean harmless =
        options.values().isEmpty()
            ? OperandPacking.toleratesZeros(op, loop)
            : op.body().ops().stream()
                .allMatch(each -> each instanceof YieldOp || Effects.isFree(each));
    if (range != op.staticLoopRanges()[loop] && !harmless) {
      throw op.error(
          "it cannot be padded: further iterations of loop d%s may change its result", loop);
    }
    return range;
  }

  private static long[] paddedShape(StructuredOp op, int operand, long[] ranges, Options options) {
    if (!(op.operandAt(operand).type() instanceof RankedTensorType type)) {
      return new long[0];
    }
    if (!options.values().isEmpty()
        && (operand >= options.values().size()
            || !(options.values().get(operand) instanceof PoisonAttr
                || typeOf(options.values().get(operand)) == type.elementType()))) {
      throw op.error(
          "it cannot be padded: operand #%s needs a padding value of type %s",
          operand, type.elementType());
    }
    AffineMap map = op.indexingMap(operand);
    long[] shape = type.shape();
    for (int i = 0; i < shape.length; i++) {
      AffineExpr index = map.result(i);
      if (map.dimPosition(i) >= 0 && options.multiples().containsKey(map.dimPosition(i))) {
        shape[i] = ranges[map.dimPosition(i)];
      } else if (options.multiples().keySet().stream().anyMatch(index::usesDim)) {
        if (type.isDynamic(i)
            || ConvolutionDimensions.of(op) == null
            || IntStream.range(0, ranges.length)
                .anyMatch(loop -> index.usesDim(loop) && ranges[loop] == ShapedType.DYNAMIC)) {
          throw op.error("it cannot be padded: the index %s has no static bound", index);
        }
        shape[i] =
            Math.max(
                shape[i],
                index
                        .evaluate(
                            LongStream.of(ranges).map(range -> range - 1).toArray(), new long[0])
                        .orElse(0)
                    + 1);
      }
    }
    return shape;
  }

  private static @Nullable Type typeOf(Attribute value) {
    return value instanceof ArrayAttr parts
            && parts.size() == 2
            && parts.elements().get(0) instanceof FloatAttr real
            && parts.elements().get(1) instanceof FloatAttr imaginary
            && real.type() == imaginary.type()
        ? ComplexType.get(real.type())
        : value instanceof TypedAttr typed ? typed.type() : null;
  }

  private static Value value(Builder builder, Options options, int operand, Type type) {
    if (options.values().isEmpty()) {
      return Scalars.zero(builder, type);
    }
    Attribute value = options.values().get(operand);
    return value instanceof ArrayAttr parts
        ? Complex.create(
            builder,
            Arith.constant(builder, parts.elements().get(0)),
            Arith.constant(builder, parts.elements().get(1)))
        : requireNonNull(Arith.constantOrPoison(builder, value, type));
  }

  private static PadOp padTo(
      Builder builder, Value source, long[] shape, Value value, boolean kept) {
    RankedTensorType type = Tensor.typeOf(source);
    List<FoldResult> high =
        IntStream.range(0, shape.length)
            .mapToObj(i ->
                shape[i] == ShapedType.DYNAMIC
                    ? MixedValues.index(builder.context(), 0)
                    : Affine.composedApply(
                        builder,
                        AffineMap.of(1, 0, AffineExpr.constant(shape[i]).sub(AffineExpr.dim(0))),
                        List.of(Linalg.size(builder, source, i))))
            .toList();
    return Pads.atEnd(builder, type.withShape(shape), source, high, value, kept);
  }

  private static Value slice(
      Builder builder, StructuredOp op, int result, Value padded, List<List<FoldResult>> sizes) {
    RankedTensorType type = Tensor.typeOf(op.resultAt(result));
    List<FoldResult> kept = new ArrayList<>(sizes.get(op.inputs().size() + result));
    for (int i = 0; i < kept.size(); i++) {
      int loop = op.initMap(result).dimPosition(i);
      if (type.isDynamic(i)) {
        StructuredOp.OperandDimension source = loop < 0 ? null : op.rangeSources().get(loop);
        kept.set(
            i,
            MixedValues.value(
                builder,
                source == null
                    ? kept.get(i)
                    : sizes.get(source.operand()).get(source.dimension())));
      }
    }
    return Tensor.extractSlice(builder, type, padded, Slice.prefix(builder.context(), kept));
  }
}
