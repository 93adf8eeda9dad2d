package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.fortran.acc.Acc;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** The {@code acc.routine} ops that speak of a function. */
@AttributeDef("acc.routine_info")
public abstract class RoutineInfoAttr extends DialectAttribute {
  @Property(ArrayOf.Symbols.class)
  public abstract ArrayAttr routines();

  @Parse
  static RoutineInfoAttr parse(Parser in) {
    in.expect('<');
    int start = in.offset();
    if (!(in.attribute() instanceof ArrayAttr routines)) {
      throw in.errorAt(start, "expected a list of symbols");
    }
    in.expect('>');
    return Acc.routineInfoAttr(in.context(), routines);
  }

  @Override
  public void printSyntax(Printer out) {
    out.print("<[").printSeparated(routines().elements()).print("]>");
  }
}
