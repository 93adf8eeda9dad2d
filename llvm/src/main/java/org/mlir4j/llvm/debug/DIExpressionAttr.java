package org.mlir4j.llvm.debug;

import java.util.List;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** The steps of a stack machine that finds a variable's value. */
@AttributeDef("llvm.di_expression")
public abstract class DIExpressionAttr extends DialectAttribute {
  /** The default of a property that holds one. */
  public static final String EMPTY = "#llvm.di_expression<>";

  @Property(byDefault = "[]")
  public abstract List<DIExpressionStepAttr> steps();

  @Parse
  static DIExpressionAttr parse(Parser in) {
    in.expect('<');
    List<DIExpressionStepAttr> steps =
        in.at('[') ? in.delimited('[', () -> DIExpressionStepAttr.parse(in), ']') : List.of();
    in.expect('>');
    return Llvm.diExpressionAttr(in.context(), steps);
  }

  @Override
  public void printSyntax(Printer out) {
    out.print(steps().isEmpty() ? "<" : "<[")
        .printSeparated(steps(), step -> step.printSyntax(out))
        .print(steps().isEmpty() ? ">" : "]>");
  }
}
