package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.tensor.CollapseShapeOp;
import org.mlir4j.dialects.tensor.ConcatOp;
import org.mlir4j.dialects.tensor.ExpandShapeOp;
import org.mlir4j.dialects.tensor.ExtractOp;
import org.mlir4j.dialects.tensor.InsertSliceOp;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** Simplifies the ops that take a filled tensor. */
final class FillPatterns {
  private FillPatterns() {}

  private static Value fill(Builder builder, FillOp like, Value init) {
    return Linalg.fill(builder, like.value(), init).resultAt(0);
  }

  private static boolean fillsWith(FillOp fill, @Nullable FoldResult element) {
    return element == fill.value()
        || (element != null
            && element.constant() != null
            && element.constant() == fill.value().constant());
  }

  /** extract(fill(v), i) → v */
  @Canonicalize
  static @Nullable Value extract(ExtractOp op, Rewriter rewriter) {
    return op.tensor().definingOp() instanceof FillOp fill ? fill.value() : null;
  }

  /** collapse_shape(fill(v, x)) → fill(v, collapse_shape(x)) */
  @Canonicalize
  static @Nullable Value collapse(CollapseShapeOp op, Rewriter rewriter) {
    return reshape(op, rewriter);
  }

  /** expand_shape(fill(v, x)) → fill(v, expand_shape(x)) */
  @Canonicalize
  static @Nullable Value expand(ExpandShapeOp op, Rewriter rewriter) {
    return reshape(op, rewriter);
  }

  private static @Nullable Value reshape(Operation op, Rewriter rewriter) {
    if (!(op.operandAt(0).definingOp() instanceof FillOp fill)) {
      return null;
    }
    List<Value> operands = new ArrayList<>(op.allOperands());
    operands.set(0, fill.init());
    return fill(
        rewriter, fill, rewriter.insert(op.copyWith(operands, op.resultTypes())).resultAt(0));
  }

  /** concat(fill(v, x), fill(v, y)) → fill(v, concat(x, y)) */
  @Canonicalize
  static @Nullable Value concat(ConcatOp op, Rewriter rewriter) {
    if (!(op.operandAt(0).definingOp() instanceof FillOp first)) {
      return null;
    }
    List<Value> inits = new ArrayList<>();
    for (Value input : op.inputs()) {
      if (!(input.definingOp() instanceof FillOp fill && fillsWith(first, fill.value()))) {
        return null;
      }
      inits.add(fill.init());
    }
    return fill(rewriter, first, Tensor.concat(rewriter, op.result().type(), op.dim(), inits));
  }

  /** pad(fill(v), v) → fill(v, empty) */
  @Canonicalize
  static @Nullable Value pad(PadOp op, Rewriter rewriter) {
    if (!(op.source().definingOp() instanceof FillOp fill
        && fillsWith(fill, op.uniformElement()))) {
      return null;
    }
    RankedTensorType type = Tensor.typeOf(op.result());

    List<FoldResult> sizes = op.as(ReifiesSizes.class).resultSizes(rewriter, 0);
    Value empty =
        Tensor.empty(
            rewriter, type.withShape(MixedValues.statics(sizes)), MixedValues.dynamics(sizes));
    return Tensor.castTo(rewriter, type, fill(rewriter, fill, empty));
  }

  /** insert_slice(pad(x, v), fill(v)) → insert_slice(x, fill(v)), also past insertions elsewhere */
  @Canonicalize
  static @Nullable Value insertPadded(InsertSliceOp op, Rewriter rewriter) {
    if (!(op.source().definingOp() instanceof PadOp pad)
        || Tensor.typeOf(op.source()).rank() != Tensor.typeOf(op.dest()).rank()) {
      return null;
    }
    Slice slice = op.slice();
    Value first = op.dest();
    while (first.definingOp() instanceof InsertSliceOp earlier
        && earlier != op
        && areDisjoint(earlier.slice(), slice)) {
      first = earlier.dest();
    }
    if (!(first.definingOp() instanceof FillOp fill && fillsWith(fill, pad.uniformElement()))
        || !slice.strides().stream().allMatch(FoldResult::isOne)
        || MixedValues.anyNegative(pad.lowPadding())
        || MixedValues.anyNegative(pad.highPadding())) {
      return null;
    }
    AffineMap sum = AffineMap.of(0, 2, AffineExpr.symbol(0).add(AffineExpr.symbol(1)));
    List<FoldResult> offsets = new ArrayList<>();
    for (int i = 0; i < slice.offsets().size(); i++) {
      offsets.add(
          Affine.composedApply(
              rewriter, sum, List.of(pad.lowPadding().get(i), slice.offsets().get(i))));
    }
    return Tensor.insertSlice(
        rewriter,
        pad.source(),
        op.dest(),
        new Slice(offsets, Linalg.sizes(rewriter, pad.source()), slice.strides()));
  }

  private static boolean areDisjoint(Slice a, Slice b) {
    return IntStream.range(0, a.offsets().size())
        .anyMatch(i -> endsBefore(a, b, i) || endsBefore(b, a, i));
  }

  private static boolean endsBefore(Slice a, Slice b, int dimension) {
    Long offset = a.offsets().get(dimension).constantLong();
    Long size = a.sizes().get(dimension).constantLong();
    Long start = b.offsets().get(dimension).constantLong();
    return offset != null
        && size != null
        && start != null
        && size <= start - offset
        && a.strides().get(dimension).isOne()
        && b.strides().get(dimension).isOne();
  }

  /** pack(fill(v), dest, padding v) → fill(v, dest) */
  @Canonicalize
  static @Nullable Value pack(PackOp op, Rewriter rewriter) {
    return op.source().definingOp() instanceof FillOp fill
            && op.dest().hasOneUse()
            && (op.paddingValue() == null || fillsWith(fill, op.paddingValue()))
        ? fill(rewriter, fill, op.dest())
        : null;
  }

  /** transpose(fill(v), init) → fill(v, init) */
  @Canonicalize
  static @Nullable Value transpose(TransposeOp op, Rewriter rewriter) {
    return op.input().definingOp() instanceof FillOp fill ? fill(rewriter, fill, op.init()) : null;
  }

  /** copy(fill(v), init) → fill(v, init) */
  @Canonicalize
  static @Nullable Value copyFrom(CopyOp op, Rewriter rewriter) {
    return op.source().definingOp() instanceof FillOp fill
            && fill.value().type() == op.init().type().elementOrSelf()
        ? fill(rewriter, fill, op.init())
        : null;
  }

  /** copy(x, fill(v, init)) → copy(x, init) */
  @Canonicalize
  static boolean copyOver(CopyOp op, Rewriter rewriter) {
    return op.init().definingOp() instanceof FillOp fill && rewriter.setOperand(op, 1, fill.init());
  }
}
