package org.mlir4j.dialects.scf;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;

/** {@code (%a = %x, %b = %y)}: arguments of a region, and the operands that they start as. */
public record Assignments(List<Argument> arguments, List<ValueName> operands) {
  /** None. */
  public static final Assignments NONE = new Assignments(List.of(), List.of());

  /** Reads the list. The arguments' types are given later, by {@link #typed}. */
  public static Assignments parse(OpParser in) {
    List<Argument> arguments = new ArrayList<>();
    return new Assignments(
        arguments,
        in.delimited(
            '(',
            () -> {
              arguments.add(in.argument(in.context().index()));
              in.expect('=');
              return in.operand();
            },
            ')'));
  }

  /** Some leading arguments, and then these with their types. */
  public List<Argument> typed(List<Argument> leading, List<Type> types) {
    List<Argument> all = new ArrayList<>(leading);
    if (!types.isEmpty() || !arguments.isEmpty()) {
      all.addAll(Argument.withTypes(arguments, types));
    }
    return all;
  }

  /** Writes a prefix and the list, unless it is empty. */
  public static OpPrinter print(
      OpPrinter out, String prefix, List<Value> arguments, List<Value> operands) {
    for (int i = 0; i < operands.size(); i++) {
      (i == 0 ? out.print(prefix).print('(') : out.print(", "))
          .print(arguments.get(i))
          .print(" = ")
          .print(operands.get(i));
    }
    return operands.isEmpty() ? out : out.print(')');
  }

  /** Writes {@code -> (types)} after a space, if the op has results. */
  public static OpPrinter printResults(OpPrinter out, Operation op) {
    return op.resultCount() == 0
        ? out
        : out.print(" -> (").printTypesOf(op.allResults()).print(')');
  }
}
