package org.mlir4j.dialects.vector;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A block of a vector, given by offsets and sizes along its leading dimensions. */
@Op("vector.extract_strided_slice")
@Format("$source attr-dict `:` type($source) `to` type($result)")
public abstract class ExtractStridedSliceOp extends Operation implements Pure {
  @Operand(VectorType.class)
  public abstract Value source();

  @Property(IntegerList.class)
  public abstract long[] offsets();

  @Property(IntegerList.class)
  public abstract long[] sizes();

  @Property(IntegerList.class)
  public abstract long[] strides();

  @Result(VectorType.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    VectorType whole = (VectorType) source().type();
    long[] offsets = offsets();
    long[] sizes = sizes();
    if (whole.rank() == 0
        || offsets.length > whole.rank()
        || sizes.length != offsets.length
        || strides().length != offsets.length) {
      throw error(
          "it needs equally many offsets, sizes and strides, for leading dimensions of %s", whole);
    }
    StridedSlices.verifyStrides(this, strides());
    long[] shape = whole.shape();
    for (int i = 0; i < sizes.length; i++) {
      StridedSlices.verifySpan(this, whole, i, offsets[i], sizes[i]);
      shape[i] = sizes[i];
    }
    if (result().type() != whole.withShape(shape)) {
      throw error("the slice has type %s, not %s", whole.withShape(shape), result().type());
    }
  }
}
