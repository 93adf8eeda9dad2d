package org.mlir4j.dialects.memref;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The size of one dimension. */
@Op("memref.dim")
@Format("attr-dict $source `,` $index `:` type($source)")
public abstract class DimOp extends Operation implements NoMemoryEffect, Speculatable {
  @Operand(BaseMemRefType.class)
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

  /** dim(x, c) → the size in x's type, or the one that x was made with */
  @Fold
  @Nullable FoldResult known() {
    int dimension = dimension();
    if (dimension < 0) {
      return null;
    }
    MemRefType type = MemRef.typeOf(source());
    if (!type.isDynamic(dimension)) {
      return MixedValues.index(context(), type.size(dimension));
    }
    return switch (source().definingOp()) {
      case AllocLikeOp alloc -> alloc.dynamicSizes().get(type.dynamicCountBefore(dimension));
      case ViewOp view -> view.sizes().get(type.dynamicCountBefore(dimension));
      case SubViewOp view -> view.sizes().get(type.dynamicCountBefore(dimension));
      case ReinterpretCastOp cast -> cast.slice().sizes().get(dimension);
      case null, default -> null;
    };
  }

  /** dim(cast(x), c) → dim(x, c) */
  @Fold
  boolean skipCast() {
    return dimension() >= 0 && CastOp.skip(useAt(0));
  }

  /** dim(reshape(x, shape), i) → load(shape, i), where the reshape stands */
  @Canonicalize
  @Nullable Value readShape(Rewriter rewriter) {
    if (!(source().definingOp() instanceof ReshapeOp reshape) || !indexIsReadyAt(reshape)) {
      return null;
    }
    return reshape.readSize(rewriter.insertAfter(reshape), index());
  }

  private boolean indexIsReadyAt(Operation op) {
    if (index().parentBlock() == op.parentBlock()) {
      return !(index() instanceof OpResult made) || made.owner().isBefore(op);
    }
    Region region = index().parentBlock().parentRegion();
    return parentBlock() == op.parentBlock()
        || (region != op.parentRegion() && region.contains(op.parentRegion()));
  }
}
