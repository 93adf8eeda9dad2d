package org.mlir4j.fortran;

import java.util.List;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;

/** The syntax {@code (%a, %b : A, B)}, which is left out if there are no values. */
final class TypedValues {
  private TypedValues() {}

  static List<Value> parse(OpParser in) {
    if (!in.accept('(')) {
      return List.of();
    }
    List<ValueName> names = in.operands();
    in.expect(':');
    List<Value> values = in.resolve(names, in.types());
    in.expect(')');
    return values;
  }

  static void print(OpPrinter out, List<Value> values) {
    if (!values.isEmpty()) {
      out.print('(').printValues(values).print(" : ").printTypesOf(values).print(')');
    }
  }
}
