package org.mlir4j.llvm.intrinsic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How an {@link IntrinsicOp} stands as a call in LLVM IR. Positions count the arguments of that
 * call.
 *
 * @param name the function's name, without the types that it is overloaded on
 * @param overloadedResults which of the result, or of its fields if it is a struct, lend their
 *     types to the name
 * @param overloadedArguments the arguments that lend their types to the name, after those
 * @param immediates the arguments that are properties of the op, and their names; the others are
 *     its operands, in order
 * @param alignedArgument the argument whose {@code align} attribute is the op's {@code alignment},
 *     or -1
 */
public record Intrinsic(
    String name,
    List<Integer> overloadedResults,
    List<Integer> overloadedArguments,
    Map<Integer, String> immediates,
    int alignedArgument) {
  Intrinsic named(String other) {
    return new Intrinsic(
        other, overloadedResults, overloadedArguments, immediates, alignedArgument);
  }

  Intrinsic onResults(Integer... positions) {
    return new Intrinsic(
        name, List.of(positions), overloadedArguments, immediates, alignedArgument);
  }

  Intrinsic onArguments(Integer... positions) {
    return new Intrinsic(name, overloadedResults, List.of(positions), immediates, alignedArgument);
  }

  Intrinsic aligning(int position) {
    return new Intrinsic(name, overloadedResults, overloadedArguments, immediates, position);
  }

  /** With these properties as the arguments from a position on. */
  Intrinsic withImmediates(int first, String... properties) {
    Map<Integer, String> byPosition = new HashMap<>();
    for (int i = 0; i < properties.length; i++) {
      byPosition.put(first + i, properties[i]);
    }
    return new Intrinsic(
        name, overloadedResults, overloadedArguments, Map.copyOf(byPosition), alignedArgument);
  }
}
