package org.mlir4j.dialects.complex;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** {@code #complex.number<:f32 1.0, 2.0>}: a complex number of floats. */
@AttributeDef("complex.number")
public abstract class NumberAttr extends DialectAttribute implements TypedAttr {
  @Property
  public abstract FloatAttr real();

  @Property
  public abstract FloatAttr imag();

  @Override
  public ComplexType type() {
    return ComplexType.get(real().type());
  }

  @Override
  public void verifySelf() {
    if (real().type() != imag().type()) {
      throw MlirException.of(
          "the parts of a complex number must have one type, not %s and %s",
          real().type(), imag().type());
    }
  }

  @Parse
  static NumberAttr parse(Parser in) {
    in.expect('<');
    in.expect(':');
    FloatType type = in.type(FloatType.class);
    FloatAttr real = FloatAttr.get(type, in.real(type));
    in.expect(',');
    FloatAttr imag = FloatAttr.get(type, in.real(type));
    in.expect('>');
    return (NumberAttr) in.context().attributeDefinition("complex.number").get(real, imag);
  }

  @Override
  public void printSyntax(Printer out) {
    out.print("<:")
        .print(real().type())
        .print(' ')
        .printWithoutType(real())
        .print(", ")
        .printWithoutType(imag())
        .print('>');
  }
}
