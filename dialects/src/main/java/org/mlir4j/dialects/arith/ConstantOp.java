package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** An integer, a float, or a vector or tensor of constants. */
@Op("arith.constant")
@Format("attr-dict $value")
public abstract class ConstantOp extends Operation implements ConstantLike {
  @Property
  public abstract Attribute value();

  @Result
  @TypeOf("value")
  public abstract Value result();

  /** Whether this op can give the constant as a value of the type. */
  public static boolean canHold(Attribute constant, Type type) {
    if (constant instanceof IntegerAttr integer) {
      return integer.type() == type && !hasSign(type);
    }
    return (constant instanceof FloatAttr || constant instanceof ElementsAttr)
        && ((TypedAttr) constant).type() == type;
  }

  private static boolean hasSign(Type type) {
    return type instanceof IntegerType integer && !integer.isSignless();
  }

  @Override
  public final @Nullable Attribute constantValue() {
    return propertyAt(0);
  }

  @Override
  protected void verifySelf() {
    Type type = resultAt(0).type();
    Attribute value = value();
    if (!canHold(value, type)) {
      throw hasSign(type)
          ? error("an integer constant must be signless, not %s", type)
          : error("its value must be an integer, a float or elements, not %s", value);
    }
    if (VectorType.isScalable(type)
        && !(value instanceof DenseElementsAttr dense && dense.isSplat())) {
      throw error("all elements of a scalable vector constant must be equal");
    }
  }

  @Override
  public String resultLabel(int index) {
    if (!(constantValue() instanceof IntegerAttr integer)) {
      return "cst";
    }
    WideInt value = integer.value();
    if (integer.type() instanceof IndexType) {
      return "c".concat(Long.toString(value.longValue()));
    }
    if (value.width() == 1) {
      return value.isZero() ? "false" : "true";
    }
    return "c".concat(value.toString()).concat("_i").concat(Integer.toString(value.width()));
  }
}
