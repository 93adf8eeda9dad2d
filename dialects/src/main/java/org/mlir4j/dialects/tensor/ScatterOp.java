package org.mlir4j.dialects.tensor;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A tensor with the slices replaced at the coordinates that another holds. */
@Op("tensor.scatter")
@Format(
    "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)? attr-dict `:` functional-type(operands, results)")
public abstract class ScatterOp extends Operation implements Pure {
  @Operand(RankedTensorType.class)
  public abstract Value source();

  @Operand(RankedTensorType.class)
  public abstract Value dest();

  @Operand(Constraints.OfIndices.class)
  public abstract Value indices();

  @Property(name = "scatter_dims")
  public abstract long[] scatterDims();

  @Property
  public abstract boolean unique();

  @Result(value = RankedTensorType.class, label = "scatter")
  public abstract Value result();

  @Override
  protected void verifySelf() {
    Coordinates.verify(
        this,
        Tensor.typeOf(dest()),
        Tensor.typeOf(indices()),
        scatterDims(),
        Tensor.typeOf(source()));
    if (!unique()) {
      throw error("it must promise with 'unique' that no coordinates repeat");
    }
  }
}
