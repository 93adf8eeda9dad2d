package org.mlir4j.dialects.memref;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** A view of the source's buffer with a new offset, sizes and strides. */
@Op("memref.reinterpret_cast")
@Format(
    value =
        "$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets) `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes) `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($source) `to` type($result)",
    custom = DynamicIndexList.class)
public abstract class ReinterpretCastOp extends SlicingOp {
  /**
   * The type that states all the constants of a layout, with the elements and memory space of
   * another.
   */
  public static MemRefType typeFor(BaseMemRefType source, Slice layout) {
    return MemRefType.get(
        source.elementType(),
        MixedValues.statics(layout.sizes()),
        StridedLayoutAttr.get(
            source.context(),
            MixedValues.statics(layout.offsets())[0],
            MixedValues.statics(layout.strides())),
        source.memorySpace());
  }

  /** The offset, sizes and strides, as constants where the type or the operands say so. */
  public final Slice layout() {
    return ExtractStridedMetadataOp.layoutIn(type(), slice());
  }

  @Override
  protected void verifySelf() {
    verifySlice(1, type().rank());
    super.verifySelf();
    StridedLayoutAttr layout = Constraints.strided(type());
    verifyStated("sizes", type().shape(), staticSizes());
    verifyStated("offset", new long[] {layout.offset()}, staticOffsets());
    verifyStated("strides", layout.strides(), staticStrides());
  }

  private void verifyStated(String what, long[] stated, long[] given) {
    for (int i = 0; i < stated.length; i++) {
      if (stated[i] != ShapedType.DYNAMIC && stated[i] != given[i]) {
        throw error(
            "%s has %s as entry %s of its %s, but the op has %s",
            type(), stated[i], i, what, given[i] == ShapedType.DYNAMIC ? "a value" : given[i]);
      }
    }
  }

  /**
   * reinterpret_cast(v(x)) → reinterpret_cast(x), for a cast, a reinterpret_cast, or a subview from
   * the origin
   */
  @Fold
  boolean skipView() {
    Operation view = source().definingOp();
    boolean skips =
        view instanceof CastOp
            || view instanceof ReinterpretCastOp
            || (view instanceof SubViewOp slice
                && slice.slice().offsets().stream().allMatch(FoldResult::isZero));
    if (view == null || !skips || view.operandAt(0) == source()) {
      return false;
    }
    useAt(0).set(view.operandAt(0));
    return true;
  }

  /** reinterpret_cast(x, offset 0) : the static type of x → x */
  @Fold
  @Nullable Value dropIdentity() {
    return source().type() == type() && staticOffsets()[0] == 0 && MemRef.isStatic(type())
        ? source()
        : null;
  }

  /** reinterpret_cast(metadata(x)) → cast(x) if it has x's layout, and else reinterpret_cast(x) */
  @Canonicalize
  boolean skipMetadata(Rewriter rewriter) {
    if (!(source().definingOp() instanceof ExtractStridedMetadataOp metadata)) {
      return false;
    }
    return layout().equals(metadata.layout())
        ? rewriter.replace(this, MemRef.castTo(rewriter, type(), metadata.source()))
        : rewriter.setOperand(this, 0, metadata.source());
  }

  /** reinterpret_cast(x, constant operands) → cast(reinterpret_cast(x, static entries)) */
  @Canonicalize
  @Nullable Value foldConstants(Rewriter rewriter) {
    if (!MixedValues.anyConstant(allOperands())) {
      return null;
    }
    Slice given = slice();
    Slice known =
        new Slice(
            MixedValues.constifiedIfNonNegative(given.offsets()),
            MixedValues.constifiedIfNonNegative(given.sizes()),
            MixedValues.constified(given.strides()));
    return known.equals(given)
        ? null
        : MemRef.castTo(
            rewriter,
            type(),
            MemRef.reinterpretCast(rewriter, typeFor(type(), known), source(), known));
  }
}
