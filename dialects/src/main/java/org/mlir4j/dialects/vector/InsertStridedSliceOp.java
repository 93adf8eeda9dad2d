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
import org.mlir4j.schema.TypeOf;

/** A vector with a block replaced. The block lies along the trailing dimensions. */
@Op("vector.insert_strided_slice")
@Format("$valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)")
public abstract class InsertStridedSliceOp extends Operation implements Pure {
  @Operand(VectorType.class)
  public abstract Value valueToStore();

  @Operand(VectorType.class)
  public abstract Value dest();

  @Property(IntegerList.class)
  public abstract long[] offsets();

  @Property(IntegerList.class)
  public abstract long[] strides();

  @Result(VectorType.class)
  @TypeOf("dest")
  public abstract Value result();

  @Override
  protected void verifySelf() {
    VectorType block = (VectorType) valueToStore().type();
    VectorType whole = (VectorType) dest().type();
    long[] offsets = offsets();
    int leading = whole.rank() - block.rank();
    if (block.rank() == 0 || leading < 0 || block.elementType() != whole.elementType()) {
      throw error("%s cannot be a block of %s", block, whole);
    }
    if (offsets.length != whole.rank() || strides().length != block.rank()) {
      throw error(
          "it needs an offset for each dimension of %s and a stride for each of %s", whole, block);
    }
    StridedSlices.verifyStrides(this, strides());
    for (int i = 0; i < leading; i++) {
      if (offsets[i] < 0 || offsets[i] >= whole.size(i)) {
        throw error("offset %s is outside dimension %s of %s", offsets[i], i, whole);
      }
    }
    for (int i = leading; i < offsets.length; i++) {
      StridedSlices.verifySpan(this, whole, i, offsets[i], block.size(i - leading));
      if (whole.isScalable(i) != block.isScalable(i - leading)) {
        throw error("%s and %s must be scalable in the same dimensions", block, whole);
      }
    }
  }
}
