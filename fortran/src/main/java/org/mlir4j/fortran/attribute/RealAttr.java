package org.mlir4j.fortran.attribute;

import java.util.Locale;
import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** A real number of a Fortran kind. */
@AttributeDef("fir.real")
public abstract class RealAttr extends DialectAttribute {
  @Property
  public abstract int kind();

  @Property
  public abstract FloatAttr value();

  @Parse
  static RealAttr parse(Parser in) {
    in.expect('<');
    int kind = (int) in.integer(in.context().i32()).longValue();
    FloatFormat format =
        switch (kind) {
          case 2 -> FloatFormat.F16;
          case 3 -> FloatFormat.BF16;
          case 4 -> FloatFormat.F32;
          case 8 -> FloatFormat.F64;
          case 10 -> FloatFormat.F80;
          case 16 -> FloatFormat.F128;
          default -> throw in.error("there is no real kind %s", kind);
        };
    FloatType type = FloatType.get(in.context(), format);
    in.expect(',');
    WideFloat value = in.accept("i") ? parseBits(in, type) : in.real(type);
    in.expect('>');
    return Fir.realAttr(in.context(), kind, FloatAttr.get(type, value));
  }

  private static WideFloat parseBits(Parser in, FloatType type) {
    String bits = in.keyword();
    if (!bits.matches("x\\p{XDigit}+")) {
      throw in.error("expected the bits of the number, as in x3F800000");
    }
    return Parser.parseWhole(in.context(), "0" + bits, number -> number.real(type));
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<')
        .print(kind())
        .print(", i x")
        .print(value().value().bits().unsignedValue().toString(16).toUpperCase(Locale.ROOT))
        .print('>');
  }
}
