package org.mlir4j.dialects.tensor;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A tensor's elements, in the shape that another tensor holds. */
@Op("tensor.reshape")
@Format("$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")
public abstract class ReshapeOp extends Operation implements Pure {
  @Operand(TensorType.class)
  public abstract Value source();

  @Operand(Constraints.OfIndices.class)
  public abstract Value shape();

  @Result(value = TensorType.class, label = "reshape")
  public abstract Value result();

  @Override
  protected void verifySelf() {
    TensorType from = (TensorType) source().type();
    TensorType to = (TensorType) result().type();
    RankedTensorType sizes = Tensor.typeOf(shape());
    if (sizes.rank() != 1) {
      throw error("the shape must have rank 1, unlike %s", sizes);
    }
    ShapeChecks.verifySameElements(this, from, to);
    if (from.hasStaticShape() && to.hasStaticShape() && Shapes.count(from) != Shapes.count(to)) {
      throw error("%s and %s differ in their number of elements", from, to);
    }
    if (to.hasRank() && to.rank() != sizes.size(0)) {
      throw error("%s needs a shape of exactly %s size(s), not %s", to, to.rank(), sizes);
    }
  }

  /** reshape(dense<c>) → dense<c> */
  @Fold
  @Nullable FoldResult resizeSplat() {
    return Shapes.resizedSplat(source(), result().type());
  }

  /** reshape(reshape(x, s), t) → reshape(x, t) */
  @Fold
  boolean skipReshape() {
    if (!(source().definingOp() instanceof ReshapeOp inner) || inner.source() == source()) {
      return false;
    }
    useAt(0).set(inner.source());
    return true;
  }

  /** reshape(x, the shape of x) → x */
  @Fold
  @Nullable Value dropIdentity() {
    if (source().type() != result().type() || !(source().type() instanceof RankedTensorType type)) {
      return null;
    }
    return type.rank() <= 1
            || (shape().definingOp() instanceof FromElementsOp sizes
                && IntStream.range(0, type.rank())
                    .allMatch(i -> isSourceSize(sizes.operandAt(i), i)))
        ? source()
        : null;
  }

  private boolean isSourceSize(Value size, int dimension) {
    Long known = size.constantLong();
    return known != null
        ? known == Tensor.typeOf(source()).size(dimension)
        : size.definingOp() instanceof DimOp dim
            && dim.source() == source()
            && dim.dimension() == dimension;
  }
}
