package org.mlir4j.llvm;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;

/** What the ops with several successors share. */
final class Jumps {
  private Jumps() {}

  /**
   * Reads {@code ^block(%x : type)}, adds the block and the types to the lists, and returns the
   * operands.
   */
  static List<ValueName> parse(OpParser in, List<Block> targets, List<Type> types) {
    targets.add(in.successor());
    if (!in.accept('(')) {
      return List.of();
    }
    List<ValueName> names = parseTyped(in, types);
    in.expect(')');
    return names;
  }

  /**
   * Reads {@code %x, %y : types} or nothing, adds the types to the list, and returns the operands.
   */
  static List<ValueName> parseTyped(OpParser in, List<Type> types) {
    List<ValueName> names = in.operands();
    List<Type> own = in.accept(':') ? in.types() : List.of();
    if (own.size() != names.size()) {
      throw in.error("there are %s type(s) for %s operand(s)", own.size(), names.size());
    }
    types.addAll(own);
    return names;
  }

  static void print(OpPrinter out, Block target, List<Value> operands) {
    out.print(target);
    if (!operands.isEmpty()) {
      out.print('(').printValues(operands).print(" : ").printTypesOf(operands).print(')');
    }
  }

  static void verifyWeights(Operation op, int @Nullable [] weights) {
    if (weights != null && weights.length > 0 && weights.length != op.successorCount()) {
      throw op.error("it has %s weight(s) for %s successors", weights.length, op.successorCount());
    }
    if (weights != null
        && weights.length > 0
        && Arrays.stream(weights).allMatch(weight -> weight == 0)) {
      throw op.error("its weights cannot all be zero");
    }
  }
}
