package org.mlir4j.dialects.memref;

import static java.util.Objects.requireNonNull;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;

/** {@code read, locality<3>, data}: whether it is a write, the locality, and whether it is data. */
public final class PrefetchHints implements Directive {
  /** The directive. */
  public PrefetchHints() {}

  @Override
  public void parse(OpParser in, Parsed arguments) {
    arguments.setAttribute(0, choice(in, "write", "read"));
    in.expect(',');
    in.expect("locality");
    in.expect('<');
    arguments.setAttribute(1, in.attribute(in.context().i32()));
    in.expect('>');
    in.expect(',');
    arguments.setAttribute(2, choice(in, "data", "instr"));
  }

  private static Attribute choice(OpParser in, String yes, String no) {
    boolean chosen = in.accept(yes);
    if (!chosen && !in.accept(no)) {
      throw in.expected("'" + yes + "' or '" + no + "'");
    }
    return IntegerAttr.ofBool(in.context(), chosen);
  }

  @Override
  public void print(OpPrinter out, Printed arguments) {
    out.print(requireNonNull(arguments.attribute(0)).isZero() ? "read" : "write")
        .print(", locality<")
        .printWithoutType(requireNonNull(arguments.attribute(1)))
        .print(">, ")
        .print(requireNonNull(arguments.attribute(2)).isZero() ? "instr" : "data");
  }
}
