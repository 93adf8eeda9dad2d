package org.mlir4j.ir.trait;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Verify;

/** The terminator passes operands to the arguments of its successors. */
public interface Branch extends Terminator {
  /** The operands that go to one successor. */
  OperandRange successorOperands(int successor);

  /**
   * The one successor that is taken if values are the constants that the function gives, if that is
   * known.
   */
  default @Nullable Block successorFor(Function<Value, @Nullable Attribute> constants) {
    return null;
  }

  /** The operands fit the arguments. */
  @Verify
  static void verify(Branch branch) {
    Operation op = branch.op();
    for (int i = 0; i < op.successorCount(); i++) {
      OperandRange passed = branch.successorOperands(i);
      Block target = op.successorAt(i);
      if (!Value.haveSameTypes(passed, target.arguments())) {
        throw op.error(
            "it passes %s to successor %s, which takes %s",
            passed.types(), i, target.argumentTypes());
      }
    }
  }
}
