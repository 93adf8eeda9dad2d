package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** The integers from a lower bound up to, but not including, an upper one. It may wrap. */
@AttributeDef("llvm.constant_range")
public abstract class ConstantRangeAttr extends DialectAttribute {

  @Property
  public abstract IntegerAttr lower();

  @Property
  public abstract IntegerAttr upper();

  @Override
  public void verifySelf() {
    if (lower().type() != upper().type()) {
      throw MlirException.of(
          "the bounds of a range must have one type, not %s and %s",
          lower().type(), upper().type());
    }
  }

  @Parse
  static ConstantRangeAttr parse(Parser in) {
    in.expect('<');
    IntegerType type = in.context().integer(in.type(IntegerType.class).bitWidth());
    in.expect(',');
    IntegerAttr lower = IntegerAttr.get(type, in.integer(type));
    in.expect(',');
    IntegerAttr upper = IntegerAttr.get(type, in.integer(type));
    in.expect('>');
    return Llvm.constantRangeAttr(in.context(), lower, upper);
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<')
        .print(lower().type())
        .print(", ")
        .print(lower().value().toString(true))
        .print(", ")
        .print(upper().value().toString(true))
        .print('>');
  }
}
