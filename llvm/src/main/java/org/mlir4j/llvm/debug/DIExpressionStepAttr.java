package org.mlir4j.llvm.debug;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** One step of an expression. */
@AttributeDef("llvm.di_expression_elem")
public abstract class DIExpressionStepAttr extends DialectAttribute {

  @Property(Dwarf.Opcode.class)
  public abstract String opcode();

  /** Integers, and for a conversion also the name of an encoding as a string. */
  @Property
  public abstract List<Attribute> arguments();

  private static final Dwarf.Opcode OPCODES = new Dwarf.Opcode();
  private static final Dwarf.Encoding ENCODINGS = new Dwarf.Encoding();

  @Parse
  static DIExpressionStepAttr parse(Parser in) {
    String opcode = OPCODES.decode(OPCODES.parse(in));
    List<Attribute> arguments =
        in.at('(')
            ? in.delimited(
                '(',
                () ->
                    in.atKeyword() && opcode.equals("DW_OP_LLVM_convert")
                        ? ENCODINGS.parse(in)
                        : new Unsigned().parse(in),
                ')')
            : List.of();
    return Llvm.diExpressionStepAttr(in.context(), opcode, arguments);
  }

  @Override
  public void printSyntax(Printer out) {
    out.print(opcode());
    if (!arguments().isEmpty()) {
      out.print('(')
          .printSeparated(
              arguments(),
              argument ->
                  out.print(
                      argument instanceof IntegerAttr number
                          ? Long.toUnsignedString(number.longValue())
                          : ((StringAttr) argument).value()))
          .print(')');
    }
  }

  @Override
  public void verifySelf() {
    for (Attribute argument : arguments()) {
      if (!(argument instanceof IntegerAttr || ENCODINGS.accepts(argument))) {
        throw MlirException.of(
            "an argument of %s must be an integer or an encoding, not %s", opcode(), argument);
      }
    }
  }
}
