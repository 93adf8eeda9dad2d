package org.mlir4j.dialects.memref;

import static java.util.Objects.requireNonNull;

import java.util.List;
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
    List<Attribute> hints = read(in);
    for (int i = 0; i < hints.size(); i++) {
      arguments.setAttribute(i, hints.get(i));
    }
  }

  /** Reads the three hints. */
  public static List<Attribute> read(OpParser in) {
    Attribute isWrite = choice(in, "write", "read");
    in.expect(',');
    in.expect("locality");
    in.expect('<');
    Attribute locality = in.attribute(in.context().i32());
    in.expect('>');
    in.expect(',');
    return List.of(isWrite, locality, choice(in, "data", "instr"));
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
