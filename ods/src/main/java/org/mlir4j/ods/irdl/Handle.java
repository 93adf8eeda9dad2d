package org.mlir4j.ods.irdl;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.schema.TypeDef;

/** The types of irdl's values, and the constraints that ask for them. */
public final class Handle {
  private Handle() {}

  /** A variable that stands for one type or attribute. */
  @TypeDef("irdl.attribute")
  public abstract static class AttributeType extends DialectType {}

  /** What is asked of a region. */
  @TypeDef("irdl.region")
  public abstract static class RegionType extends DialectType {}

  /** {@code !irdl.attribute}. */
  public static final class OfAttribute extends TypeConstraint.Exact {
    public OfAttribute() {
      super("!irdl.attribute");
    }

    @Override
    public Type type(Context context) {
      return Irdl.attributeType(context);
    }
  }

  /** {@code !irdl.region}. */
  public static final class OfRegion extends TypeConstraint.Exact {
    public OfRegion() {
      super("!irdl.region");
    }

    @Override
    public Type type(Context context) {
      return Irdl.regionType(context);
    }
  }
}
