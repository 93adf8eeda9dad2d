package org.mlir4j.jvm.analysis;

import java.util.function.Predicate;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.builtin.ModuleOp;

/**
 * The mark on a function, allocation or deallocation that the program itself has, and lowering did
 * not add.
 */
public final class ByHand {
  private static final String NAME = "jvm.by_hand";

  private ByHand() {}

  /** Marks the ops that pass a test. */
  public static void mark(ModuleOp module, Predicate<Operation> test) {
    module.walk(op -> {
      if (test.test(op)) {
        op.setAttribute(NAME, UnitAttr.get(op.context()));
      }
    });
  }

  public static boolean has(Operation op) {
    return op.attribute(NAME) != null;
  }
}
