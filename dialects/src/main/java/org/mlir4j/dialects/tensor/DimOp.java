package org.mlir4j.dialects.tensor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The size of one dimension. */
@Op("tensor.dim")
@Format("attr-dict $source `,` $index `:` type($source)")
public abstract class DimOp extends Operation implements NoMemoryEffect, Speculatable {
  @Operand(TensorType.class)
  public abstract Value source();

  @Operand(Is.Index.class)
  public abstract Value index();

  @Result(value = Is.Index.class, label = "dim")
  public abstract Value result();

  /** The dimension if it is a constant and the source is known to have it, or else -1. */
  public final int dimension() {
    return MixedValues.dimension((ShapedType) source().type(), index());
  }

  @Override
  public boolean isSpeculatable() {
    return dimension() >= 0;
  }

  @Override
  protected void verifySelf() {
    ShapeChecks.verifyHasDimensions(this, (ShapedType) source().type());
  }

  /** dim(x, c) → the size in x's type, or the one that x was generated or sliced with */
  @Fold
  @Nullable FoldResult known() {
    int dimension = dimension();
    if (dimension < 0) {
      return null;
    }
    RankedTensorType type = Tensor.typeOf(source());
    if (!type.isDynamic(dimension)) {
      return MixedValues.index(context(), type.size(dimension));
    }
    Operation maker = source().definingOp();
    if (maker instanceof GenerateOp generate) {
      return generate.dynamicExtents().get(type.dynamicCountBefore(dimension));
    }
    return maker instanceof ExtractSliceOp slice
            && Tensor.typeOf(slice.source()).rank() == type.rank()
        ? slice.sizes().get(type.dynamicCountBefore(dimension))
        : null;
  }

  /** dim(cast(x), c) → dim(x, c), if x's type says no less */
  @Fold
  boolean skipForgettingCast() {
    Value exact = CastOp.skip(source());
    if (exact == source() || dimension() < 0) {
      return false;
    }
    useAt(0).set(exact);
    return true;
  }

  /** dim(cast(x), i) → dim(x, i) */
  @Canonicalize
  @Nullable Value skipCast(Rewriter rewriter) {
    return source().definingOp() instanceof CastOp cast
            && cast.source() != source()
            && !(cast.source().type() instanceof RankedTensorType type && type.rank() == 0)
        ? Tensor.dim(rewriter, cast.source(), index())
        : null;
  }

  /** dim(empty(n), c) → n */
  @Canonicalize
  @Nullable Value measureEmpty(Rewriter rewriter) {
    return source().definingOp() instanceof EmptyOp empty
            && dimension() >= 0
            && empty.sizes().get(dimension()) instanceof Value size
        ? size
        : null;
  }

  /** dim(reshape(x, shape), i) → extract(shape, i) */
  @Canonicalize
  @Nullable Value readShape(Rewriter rewriter) {
    if (!(source().definingOp() instanceof ReshapeOp reshape)) {
      return null;
    }
    Value size = Tensor.extract(rewriter, reshape.shape(), List.of(index()));
    return size.type() instanceof IndexType
        ? size
        : Arith.indexCast(rewriter, context().index(), size);
  }
}
