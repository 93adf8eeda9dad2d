package org.mlir4j.pdl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;

/** {@code {"name" = %value, ...}}: the attributes of an op that is matched or made. */
public final class NamedHandles implements Directive {
  /** Throws unless there is a name for each value. */
  public static void verify(Operation op, List<String> names, List<Value> values) {
    if (names.size() != values.size()) {
      throw op.error("it has %s attribute name(s) for %s value(s)", names.size(), values.size());
    }
  }

  @Override
  public void parse(OpParser in, Parsed arguments) {
    List<Attribute> names = new ArrayList<>();
    List<ValueName> values = new ArrayList<>();
    if (in.accept('{')) {
      do {
        names.add(in.stringAttribute());
        in.expect('=');
        values.add(in.operand());
      } while (in.accept(','));
      in.expect('}');
    }
    arguments.setOperands(0, values);
    arguments.setAttribute(1, ArrayAttr.get(in.context(), names));
  }

  @Override
  public void print(OpPrinter out, Printed arguments) {
    List<Value> values = arguments.values(0);
    List<Attribute> names = ((ArrayAttr) requireNonNull(arguments.attribute(1))).elements();
    for (int i = 0; i < values.size(); i++) {
      out.print(i == 0 ? " {" : ", ").print(names.get(i)).print(" = ").print(values.get(i));
    }
    out.print(values.isEmpty() ? "" : "}");
  }
}
