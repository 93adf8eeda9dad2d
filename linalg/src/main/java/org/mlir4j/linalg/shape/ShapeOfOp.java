package org.mlir4j.linalg.shape;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The shape of a value. */
@Op("shape.shape_of")
@Format("$arg attr-dict `:` type($arg) `->` type($result)")
public abstract class ShapeOfOp extends Operation implements Pure {
  @Operand(Kinds.HasShape.class)
  public abstract Value arg();

  @Result(Kinds.AnyShape.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    Kinds.verifyPassesErrors(this);
    if (!fits(result())) {
      throw error("%s cannot hold the shape of %s", result().type(), arg().type());
    }
  }

  private boolean fits(Value shape) {
    long rank = Extents.rankOf(shape);
    return rank < 0
        || !(arg().type() instanceof ShapedType type)
        || !type.hasRank()
        || type.rank() == rank;
  }

  /** shape_of(reshape(x, s)) → s */
  @Canonicalize
  @Nullable Value skipReshape(Rewriter rewriter) {
    if (!(arg().definingOp() instanceof org.mlir4j.dialects.tensor.ReshapeOp reshape
        && result().type() instanceof RankedTensorType type)) {
      return null;
    }
    Value shape = reshape.shape();
    RankedTensorType extents = Tensor.typeOf(shape).withElementType(type.elementType());
    return Tensor.castTo(
        rewriter,
        type,
        extents == shape.type() ? shape : Arith.indexCast(rewriter, extents, shape));
  }

  /** shape_of(x : tensor<2x3>) → const_shape [2, 3] */
  @Canonicalize
  @Nullable Value foldStatic(Rewriter rewriter) {
    if (!(arg().type() instanceof ShapedType type)
        || !type.hasStaticShape()
        || VectorType.isScalable(type)) {
      return null;
    }
    return result().type() instanceof ShapeType
        ? Shape.constShape(rewriter, result().type(), type.shape())
        : Tensor.castTo(
            rewriter,
            result().type(),
            Shape.constShape(rewriter, Extents.type(context(), type.rank()), type.shape()));
  }

  /** cast(shape_of(x)) : T → shape_of(x) : T, if x is ranked */
  @Canonicalize
  static @Nullable Value absorbCast(org.mlir4j.dialects.tensor.CastOp cast, Rewriter rewriter) {
    Value result = cast.resultAt(0);
    return cast.source().definingOp() instanceof ShapeOfOp query
            && query.arg().type() instanceof RankedTensorType
            && Kinds.isExtentTensor(result.type())
            && query.fits(result)
        ? Shape.shapeOf(rewriter, result.type(), query.arg())
        : null;
  }

  /** shape_of(x)[i] → dim(x, i) */
  @Canonicalize
  static @Nullable Value extractAsDim(
      org.mlir4j.dialects.tensor.ExtractOp extract, Rewriter rewriter) {
    return extract.tensor().definingOp() instanceof ShapeOfOp query
            && query.arg().type() instanceof TensorType type
            && (!type.hasRank() || type.rank() > 0)
        ? Tensor.dim(rewriter, query.arg(), extract.indices().getFirst())
        : null;
  }
}
