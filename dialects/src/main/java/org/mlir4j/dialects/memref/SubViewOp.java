package org.mlir4j.dialects.memref;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** A view of a slice. Its type may leave out dimensions of size 1. */
@Op("memref.subview")
@Format(
    value =
        "$source `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($source) `to` type($result)",
    custom = DynamicIndexList.class)
public abstract class SubViewOp extends SlicingOp {
  /** The source's type. */
  public final MemRefType sourceType() {
    return MemRef.typeOf(source());
  }

  /** The type of a slice of a strided memref, without some dimensions. */
  public static MemRefType typeFor(MemRefType source, Slice slice, BitSet dropped) {
    return typeFor(
        source,
        MixedValues.statics(slice.offsets()),
        MixedValues.statics(slice.sizes()),
        MixedValues.statics(slice.strides()),
        dropped);
  }

  /** Overwrites the sizes and the strides. */
  private static MemRefType typeFor(
      MemRefType source, long[] offsets, long[] sizes, long[] strides, BitSet dropped) {
    StridedLayoutAttr layout = Constraints.strided(source);
    long offset = layout.offset();
    int rank = 0;
    for (int i = 0; i < source.rank(); i++) {
      offset = ShapedType.plus(offset, ShapedType.times(offsets[i], layout.stride(i)));
      if (!dropped.get(i)) {
        sizes[rank] = sizes[i];
        strides[rank++] = ShapedType.times(strides[i], layout.stride(i));
      }
    }
    return MemRefType.get(
        source.elementType(),
        Arrays.copyOf(sizes, rank),
        StridedLayoutAttr.get(source.context(), offset, Arrays.copyOf(strides, rank)),
        source.memorySpace());
  }

  /**
   * The dimensions of the source that the result leaves out. Among those that are alike, it keeps
   * one whose stride in the source is the result's, or else the last.
   */
  public final BitSet droppedDimensions() {
    if (type().rank() == sourceType().rank()) {
      return new BitSet();
    }
    long[] units = new long[sourceType().rank()];
    Arrays.fill(units, 1);
    BitSet bySource =
        droppedFrom(typeFor(sourceType(), staticOffsets(), staticSizes(), units, new BitSet()));
    return bySource != null && typeWithout(bySource).strided() == type().strided()
        ? bySource
        : requireNonNull(droppedFrom(typeWithout(new BitSet())));
  }

  private MemRefType typeWithout(BitSet dropped) {
    return typeFor(sourceType(), staticOffsets(), staticSizes(), staticStrides(), dropped);
  }

  private @Nullable BitSet droppedFrom(MemRefType full) {
    StridedLayoutAttr all = Constraints.strided(full);
    StridedLayoutAttr kept = Constraints.strided(type());
    BitSet dropped = new BitSet();
    int next = type().rank() - 1;
    for (int i = full.rank() - 1; i >= 0; i--) {
      if (next >= 0 && full.size(i) == type().size(next) && all.stride(i) == kept.stride(next)) {
        next--;
      } else if (full.size(i) == 1) {
        dropped.set(i);
      } else {
        return null;
      }
    }
    return next < 0 && all.offset() == kept.offset() ? dropped : null;
  }

  @Override
  protected void verifySelf() {
    if (!(source().type() instanceof MemRefType from) || from.strided() == null) {
      throw error("the source must be ranked and strided, not %s", source().type());
    }
    verifySlice(from.rank(), from.rank());
    super.verifySelf();
    MemRefType full = typeWithout(new BitSet());
    if (full != type() && droppedFrom(full) == null) {
      throw error(
          "the result must be %s, perhaps without dimensions of size 1, not %s", full, type());
    }
    verifyInside(from);
  }

  /** subview(x) : the static type of x → x */
  @Fold
  @Nullable Value dropStaticIdentity() {
    return type() == sourceType() && MemRef.isStatic(type()) ? source() : null;
  }

  /** subview(subview(x, o, n, s), 0, n, 1) → subview(x, o, n, s) */
  @Fold
  @Nullable Value dropRepeat() {
    return type() == sourceType()
            && source().definingOp() instanceof SubViewOp inner
            && slice().isPrefix()
            && MixedValues.same(slice().sizes(), inner.slice().sizes())
        ? source()
        : null;
  }

  /** subview(x, constant operands) → cast(subview(x, static entries)) */
  @Canonicalize
  @Nullable Value foldConstants(Rewriter rewriter) {
    if (!MixedValues.anyConstant(allOperands())) {
      return null;
    }
    Slice known = slice().constified();
    return known.equals(slice()) ? null : rebuild(rewriter, source(), known);
  }

  /** subview(cast(x)) → cast(subview(x)) */
  @Canonicalize
  @Nullable Value skipCast(Rewriter rewriter) {
    return source().definingOp() instanceof CastOp cast
            && !MixedValues.anyConstant(allOperands())
            && cast.onlyForgets()
        ? rebuild(rewriter, cast.source(), slice())
        : null;
  }

  private @Nullable Value rebuild(Rewriter rewriter, Value from, Slice slice) {
    MemRefType exact = typeFor(MemRef.typeOf(from), slice, droppedDimensions());
    return slice.dimensionOutside(MemRef.typeOf(from)) < 0 && CastOp.isValid(exact, type())
        ? MemRef.castTo(rewriter, type(), MemRef.subview(rewriter, exact, from, slice))
        : null;
  }

  /** subview(x, 0, the shape of x, 1) → cast(x) */
  @Canonicalize
  @Nullable Value dropWhole(Rewriter rewriter) {
    return type().rank() == sourceType().rank()
            && operandCount() == 1
            && slice().covers(sourceType())
        ? MemRef.castTo(rewriter, type(), source())
        : null;
  }
}
