package org.mlir4j.dialects.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.MulIOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** Canonicalizations that make a box mask in place of another, or of an op on one. */
final class MaskRules {
  private MaskRules() {}

  /** create_mask(c…) → constant_mask(c…), where c * vscale also counts if it fills its dimension */
  @Canonicalize
  static @Nullable Value toConstant(CreateMaskOp op, Rewriter rewriter) {
    VectorType type = Vector.typeOf(op.result());
    long[] sizes = new long[op.operandCount()];
    for (int i = 0; i < sizes.length; i++) {
      Extent extent = type.rank() == 0 ? Extent.UNIT : Extent.of(type, i);
      Long known = op.operandAt(i).constantLong();
      if (known != null
          ? extent.scalable() && known >= 0
          : vscaleMultiple(op.operandAt(i)) < extent.size()) {
        return null;
      }
      sizes[i] = known != null ? Math.clamp(known, 0, extent.size()) : extent.size();
    }
    return box(rewriter, type, sizes);
  }

  /** The c of {@code c * vscale}, or 0. */
  private static long vscaleMultiple(Value size) {
    if (size.definingOp() instanceof MulIOp product) {
      Value other =
          product.lhs().definingOp() instanceof VectorScaleOp
              ? product.rhs()
              : product.rhs().definingOp() instanceof VectorScaleOp ? product.lhs() : null;
      return other == null ? 0 : Objects.requireNonNullElse(other.constantLong(), 0L);
    }
    return size.definingOp() instanceof VectorScaleOp ? 1 : 0;
  }

  private static Value box(Builder builder, Type type, long[] sizes) {
    return Vector.constantMask(
        builder,
        type,
        Arrays.stream(sizes).anyMatch(size -> size == 0) ? new long[sizes.length] : sizes);
  }

  /** create_mask(a…, b…)[p] → create_mask(b…) if p is inside a, or false if it is outside */
  @Canonicalize
  static @Nullable Value extract(ExtractOp op, Rewriter rewriter) {
    if (!(op.producer() instanceof CreateMaskOp mask
        && op.result().type() instanceof VectorType part)) {
      return null;
    }
    long[] position = op.staticPosition();
    boolean outside = MaskState.of(op.source()) == MaskState.NONE;
    boolean inside = true;
    for (int i = 0; i < position.length; i++) {
      Long size = mask.operandAt(i).constantLong();
      Extent extent = Extent.of(Vector.typeOf(op.source()), i);
      outside |= size != null && position[i] >= 0 && position[i] >= size;
      inside &= size != null && (position[i] >= 0 || (size >= extent.size() && !extent.scalable()));
    }
    return outside
        ? Arith.constantInt(rewriter, part, 0)
        : inside
            ? Vector.createMask(
                rewriter, part, mask.operands().subList(position.length, mask.operandCount()))
            : null;
  }

  /** slice(box(s), o) → box(s - o) */
  @Canonicalize
  static @Nullable Value slice(ExtractStridedSliceOp op, Rewriter rewriter) {
    VectorType type = Vector.typeOf(op.result());
    if (op.source().definingOp() instanceof ConstantMaskOp mask) {
      long[] sizes =
          StridedSlices.minus(mask.maskDimSizes(), Arrays.copyOf(op.offsets(), type.rank()));
      Arrays.setAll(sizes, i -> Math.clamp(sizes[i], 0, type.size(i)));
      return box(rewriter, type, sizes);
    }
    if (!(op.source().definingOp() instanceof CreateMaskOp mask)) {
      return null;
    }
    List<Value> sizes = new ArrayList<>(mask.operands());
    long[] offsets = op.offsets();
    for (int i = 0; i < offsets.length; i++) {
      sizes.set(i, Arith.subi(rewriter, sizes.get(i), Arith.constantIndex(rewriter, offsets[i])));
    }
    return Vector.createMask(rewriter, type, sizes);
  }

  /** transpose(box(s)) → box(s reordered) */
  @Canonicalize
  static @Nullable Value transpose(TransposeOp op, Rewriter rewriter) {
    Type type = op.result().type();
    if (Vector.rankOf(type) == 0) {
      return null;
    }
    if (op.vector().definingOp() instanceof CreateMaskOp mask) {
      return Vector.createMask(
          rewriter,
          type,
          Arrays.stream(op.permutation()).mapToObj(from -> mask.operandAt((int) from)).toList());
    }
    return op.vector().definingOp() instanceof ConstantMaskOp mask
        ? Vector.constantMask(rewriter, type, op.permute(mask.maskDimSizes()))
        : null;
  }

  /** shape_cast(box(s…, 1…)) → box(s…), if it drops all last dimensions of one element */
  @Canonicalize
  static @Nullable Value dropLastUnits(ShapeCastOp op, Rewriter rewriter) {
    Operation mask = op.source().definingOp();
    if (!(mask instanceof CreateMaskOp || mask instanceof ConstantMaskOp)) {
      return null;
    }
    List<Extent> kept = Extent.of(op.source().type());
    while (kept.size() > 1 && kept.getLast().isUnit()) {
      kept.removeLast();
    }
    int rank = kept.size();
    if (rank == 0 || !kept.equals(Extent.of(op.result().type()))) {
      return null;
    }
    if (mask instanceof ConstantMaskOp constant) {
      return Vector.constantMask(
          rewriter, op.result().type(), Arrays.copyOf(constant.maskDimSizes(), rank));
    }
    return mask.allOperands().subList(rank, mask.operandCount()).stream().allMatch(Value::isOne)
        ? Vector.createMask(rewriter, op.result().type(), mask.allOperands().subList(0, rank))
        : null;
  }

  /**
   * step < c → true if c is past the last index, and likewise for the other unsigned comparisons
   */
  @Canonicalize
  static @Nullable Value compareStep(CmpIOp op, Rewriter rewriter) {
    if (!(op.lhs().definingOp() instanceof StepOp
            && op.rhs().constant() instanceof DenseElementsAttr dense
            && dense.isSplat())
        || VectorType.isScalable(op.lhs().type())) {
      return null;
    }
    long bound = ((IntegerAttr) dense.elementAt(0)).longValue();
    long last = Vector.typeOf(op.lhs()).size(0) - 1;
    boolean decided =
        switch (op.predicate()) {
          case ULT, UGE, EQ, NE -> bound > last;
          case ULE, UGT -> bound >= last;
          default -> false;
        };
    boolean holds =
        op.predicate() == CmpIPredicate.ULT
            || op.predicate() == CmpIPredicate.ULE
            || op.predicate() == CmpIPredicate.NE;
    return decided ? Arith.constantInt(rewriter, op.resultAt(0).type(), holds ? 1 : 0) : null;
  }
}
