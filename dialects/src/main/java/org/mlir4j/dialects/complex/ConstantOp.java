package org.mlir4j.dialects.complex;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A constant complex number, as a list of its two parts. */
@Op("complex.constant")
@Format("$value attr-dict `:` type($complex)")
public abstract class ConstantOp extends Operation implements ConstantLike {
  @Property
  public abstract ArrayAttr value();

  @Result(value = ComplexType.class, label = "cst")
  public abstract Value complex();

  /** Whether this op can give the parts as a value of the type. */
  public static boolean canHold(ArrayAttr parts, Type type) {
    return type instanceof ComplexType complex
        && parts.size() == 2
        && parts.elements().stream()
            .allMatch(part ->
                (part instanceof FloatAttr || part instanceof IntegerAttr)
                    && ((TypedAttr) part).type() == complex.elementType());
  }

  @Override
  protected void verifySelf() {
    if (!canHold(value(), complex().type())) {
      throw error("its value must be the two parts of a %s, not %s", complex().type(), value());
    }
  }
}
