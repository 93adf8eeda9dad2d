package org.mlir4j.dialects.tensor;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The slices of a tensor at the coordinates that another holds. */
@Op("tensor.gather")
@Format(
    "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict `:` functional-type(operands, results)")
public abstract class GatherOp extends Operation implements Pure {
  @Operand(RankedTensorType.class)
  public abstract Value source();

  @Operand(Constraints.OfIndices.class)
  public abstract Value indices();

  @Property(name = "gather_dims")
  public abstract long[] gatherDims();

  @Property
  public abstract boolean unique();

  @Result(value = RankedTensorType.class, label = "gather")
  public abstract Value result();

  @Override
  protected void verifySelf() {
    Coordinates.verify(
        this,
        Tensor.typeOf(source()),
        Tensor.typeOf(indices()),
        gatherDims(),
        Tensor.typeOf(result()));
  }

  /** gather(dense<c>) → dense<c> */
  @Fold
  @Nullable FoldResult resizeSplat() {
    return Shapes.resizedSplat(source(), result().type());
  }
}
