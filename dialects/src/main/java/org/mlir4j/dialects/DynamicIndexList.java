package org.mlir4j.dialects;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.type.ShapedType;

/**
 * The syntax of {@link MixedValues}, as in {@code [4, %n]}: {@code
 * custom<DynamicIndexList>($operands, $array)}.
 */
public final class DynamicIndexList implements Directive {
  /** The directive. */
  public DynamicIndexList() {}

  @Override
  public void parse(OpParser in, Parsed arguments) {
    List<ValueName> dynamics = new ArrayList<>();
    arguments.setAttribute(1, DenseArrayAttr.get(in.context().i64(), read(in, '[', dynamics, ']')));
    arguments.setOperands(0, dynamics);
  }

  @Override
  public void print(OpPrinter out, Printed arguments) {
    write(
        out,
        '[',
        ((DenseArrayAttr) requireNonNull(arguments.attribute(1))).toLongs(),
        arguments.values(0),
        ']');
  }

  /** Reads a list in any brackets. It returns the array, and adds the values' names to a list. */
  public static long[] read(OpParser in, char open, List<ValueName> dynamics, char close) {
    List<Long> entries = in.delimited(open, () -> entry(in, dynamics), close);
    long[] statics = new long[entries.size()];
    for (int i = 0; i < statics.length; i++) {
      statics[i] = entries.get(i);
    }
    return statics;
  }

  /** Reads one entry of a list, as {@link #read} does. */
  public static long entry(OpParser in, List<ValueName> dynamics) {
    if (in.atOperand()) {
      dynamics.add(in.operand());
      return ShapedType.DYNAMIC;
    }
    if (!in.atInteger()) {
      throw in.expected("an SSA value or an integer");
    }
    return in.size();
  }

  /** Writes a list in any brackets. */
  public static void write(
      OpPrinter out, char open, long[] statics, List<Value> dynamics, char close) {
    out.print(open);
    for (int i = 0, next = 0; i < statics.length; i++) {
      out.print(i == 0 ? "" : ", ");
      if (statics[i] == ShapedType.DYNAMIC) {
        out.print(dynamics.get(next++));
      } else {
        out.print(statics[i]);
      }
    }
    out.print(close);
  }
}
