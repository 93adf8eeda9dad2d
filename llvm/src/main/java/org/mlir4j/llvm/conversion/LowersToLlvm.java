package org.mlir4j.llvm.conversion;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Trait;

/**
 * How a dialect joins {@code convert-to-llvm}. Attach it to any one of the dialect's ops, from any
 * module; it speaks for all of them.
 *
 * {@snippet :
 * @Attach(NegOp.class)
 * public record ToyToLlvm(Operation op) implements LowersToLlvm {
 *   public void addPatterns(ToLlvm lowering) { lowering.rename("toy.neg", "llvm.fneg"); }
 * }
 * }
 */
public interface LowersToLlvm extends Trait {
  /** Adds the dialect's type rules and patterns. */
  void addPatterns(ToLlvm lowering);

  /** Whether the patterns are meant for this op of the dialect. */
  default boolean lowers(Operation candidate) {
    return true;
  }
}
