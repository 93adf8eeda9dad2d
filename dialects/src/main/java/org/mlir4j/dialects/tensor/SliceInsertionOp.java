package org.mlir4j.dialects.tensor;

import java.util.BitSet;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.SliceLike;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Replaces a slice of a tensor by a source, whose type may leave out dimensions of size 1. */
@Format(
    value =
        "$source `into` $dest `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($source) `into` type($dest)",
    custom = DynamicIndexList.class)
public abstract class SliceInsertionOp extends Operation implements SliceLike {
  @Operand(RankedTensorType.class)
  public abstract Value source();

  @Operand(RankedTensorType.class)
  public abstract Value dest();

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

  /** The dimensions of the slice that the type of the part leaves out. */
  public final BitSet droppedDimensions() {
    return Slices.dropped(this, source());
  }

  @Override
  protected void verifySelf() {
    Slices.verify(this, Tensor.typeOf(dest()), Tensor.typeOf(source()));
  }

  /** Replaces this op by one like it, whose source is cast to the type that the slice has. */
  abstract boolean replaceBy(
      Rewriter rewriter, Type partType, Value part, Value whole, Slice slice);

  /** insert_slice(p, x, constant operands) → insert_slice(cast(p), x, static entries) */
  @Canonicalize
  boolean foldConstants(Rewriter rewriter) {
    if (!Slices.hasConstantOperand(this)) {
      return false;
    }
    Slice known = slice().constified();
    return !known.equals(slice()) && rebuild(rewriter, source(), dest(), known);
  }

  /** insert_slice(cast(p), cast(x)) → cast(insert_slice(p, x)) */
  @Canonicalize
  boolean skipCasts(Rewriter rewriter) {
    Value part = CastOp.skip(source());
    Value whole = CastOp.skip(dest());
    return (part != source() || whole != dest())
        && !Slices.hasConstantOperand(this)
        && rebuild(rewriter, part, whole, Slices.refined(this, source(), Tensor.typeOf(part)));
  }

  private boolean rebuild(Rewriter rewriter, Value part, Value whole, Slice slice) {
    return slice.dimensionOutside(Tensor.typeOf(whole)) < 0
        && replaceBy(rewriter, Slices.resized(this, source(), slice.sizes()), part, whole, slice);
  }
}
