package org.mlir4j.dialects.vector;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The mask that is set in a box of constant sizes at the origin. */
@Op("vector.constant_mask")
@Format("$mask_dim_sizes attr-dict `:` type($result)")
public abstract class ConstantMaskOp extends Operation implements Pure {
  @Property(name = "mask_dim_sizes")
  public abstract long[] maskDimSizes();

  @Result(Vectors.OfBools.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    VectorType type = Vector.typeOf(result());
    long[] sizes = maskDimSizes();
    if (sizes.length != Math.max(type.rank(), 1)) {
      throw error("%s needs %s size(s), not %s", type, Math.max(type.rank(), 1), sizes.length);
    }
    for (int i = 0; i < sizes.length; i++) {
      Extent extent = type.rank() == 0 ? Extent.UNIT : Extent.of(type, i);
      if (sizes[i] < 0 || sizes[i] > extent.size()) {
        throw error("size %s does not fit dimension %s of %s", sizes[i], i, type);
      }
      if (extent.scalable() && sizes[i] != 0 && sizes[i] != extent.size()) {
        throw error("all or none of a scalable dimension must be set");
      }
      if ((sizes[i] == 0) != (sizes[0] == 0)) {
        throw error("if one size is 0, all must be");
      }
    }
  }

  /** constant_mask(all) → splat(true); constant_mask(0) → splat(false) */
  @Fold
  @Nullable Attribute uniform() {
    MaskState state = MaskState.of(result());
    return state == MaskState.MIXED
        ? null
        : Constants.integer(result().type(), state == MaskState.ALL ? 1 : 0);
  }
}
