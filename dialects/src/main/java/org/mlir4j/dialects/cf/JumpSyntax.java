package org.mlir4j.dialects.cf;

import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;

/** The text of a successor with its operands: {@code ^block(%x, %y : i32, f32)}. */
public final class JumpSyntax {
  private JumpSyntax() {}

  /** Reads one, adds the block and the types to the lists, and returns the operands. */
  public static List<ValueName> parse(OpParser in, List<Block> targets, List<Type> types) {
    targets.add(in.successor());
    if (!in.accept('(')) {
      return List.of();
    }
    List<ValueName> names = parseOperands(in, types);
    in.expect(')');
    return names;
  }

  /**
   * Reads {@code %x, %y : types} or nothing, adds the types to the list, and returns the operands.
   */
  public static List<ValueName> parseOperands(OpParser in, List<Type> types) {
    List<ValueName> names = in.operands();
    List<Type> own = in.accept(':') ? in.types() : List.of();
    if (own.size() != names.size()) {
      throw in.error("there are %s type(s) for %s operand(s)", own.size(), names.size());
    }
    types.addAll(own);
    return names;
  }

  /** Writes one. */
  public static void print(OpPrinter out, Block target, List<Value> operands) {
    out.print(target);
    if (!operands.isEmpty()) {
      out.print('(').printValues(operands).print(" : ").printTypesOf(operands).print(')');
    }
  }
}
