package org.mlir4j.dialects.tensor;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.SliceLike;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A slice of a tensor. Its type may leave out dimensions of size 1. */
@Op("tensor.extract_slice")
@Format(
    value =
        "$source `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($source) `to` type($result)",
    custom = DynamicIndexList.class)
public abstract class ExtractSliceOp extends Operation implements Pure, SliceLike {
  @Operand(RankedTensorType.class)
  public abstract Value source();

  @Override
  @Operand(Is.Index.class)
  public abstract OperandRange offsets();

  @Override
  @Operand(Is.Index.class)
  public abstract OperandRange sizes();

  @Override
  @Operand(Is.Index.class)
  public abstract OperandRange strides();

  @Override
  @Property(name = "static_offsets")
  public abstract long[] staticOffsets();

  @Override
  @Property(name = "static_sizes")
  public abstract long[] staticSizes();

  @Override
  @Property(name = "static_strides")
  public abstract long[] staticStrides();

  @Result(value = RankedTensorType.class, label = "extracted_slice")
  public abstract Value result();

  /** The dimensions of the slice that the type of the part leaves out. */
  public final BitSet droppedDimensions() {
    return Slices.dropped(this, result());
  }

  @Override
  protected void verifySelf() {
    Slices.verify(this, Tensor.typeOf(source()), Tensor.typeOf(result()));
  }

  /** extract_slice(dense<c>) → dense<c> */
  @Fold
  @Nullable FoldResult resizeSplat() {
    return Shapes.resizedSplat(source(), result().type());
  }

  /** extract_slice(x, all of x) → x */
  @Fold
  @Nullable Value dropWhole() {
    return source().type() == result().type() && slice().covers(Tensor.typeOf(source()))
        ? source()
        : null;
  }

  /** extract_slice(insert_slice(p, x, s), s) → p */
  @Fold
  @Nullable Value readInserted() {
    return source().definingOp() instanceof InsertSliceOp insert
            && insert.source().type() == result().type()
            && slice().isSameAs(insert.slice())
        ? insert.source()
        : null;
  }

  /** extract_slice(x, constant operands) → cast(extract_slice(x, static entries)) */
  @Canonicalize
  @Nullable Value foldConstants(Rewriter rewriter) {
    if (!Slices.hasConstantOperand(this)) {
      return null;
    }
    Slice known = slice().constified();
    return known.equals(slice()) ? null : rebuild(rewriter, source(), known, result().type());
  }

  /** extract_slice(cast(x)) → extract_slice(x) */
  @Canonicalize
  @Nullable Value skipCast(Rewriter rewriter) {
    Value exact = CastOp.skip(source());
    return exact == source() || Slices.hasConstantOperand(this)
        ? null
        : rebuild(rewriter, exact, slice(), result().type());
  }

  /** cast(extract_slice(x, n)) : tensor<c> → extract_slice(x, c) */
  @Canonicalize
  static @Nullable Value absorbCast(CastOp cast, Rewriter rewriter) {
    return cast.source().definingOp() instanceof ExtractSliceOp slice
            && cast.onlyLearns()
            && cast.source().type() != cast.dest().type()
        ? slice.rebuild(
            rewriter,
            slice.source(),
            Slices.refined(slice, slice.result(), Tensor.typeOf(cast.dest())),
            cast.dest().type())
        : null;
  }

  private @Nullable Value rebuild(Rewriter rewriter, Value from, Slice slice, Type type) {
    return slice.dimensionOutside(Tensor.typeOf(from)) >= 0
        ? null
        : Tensor.castTo(
            rewriter,
            type,
            Tensor.extractSlice(
                rewriter, Slices.resized(this, result(), slice.sizes()), from, slice));
  }
}
