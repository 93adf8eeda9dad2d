package org.mlir4j.gpu.spirv.op;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.schema.Verify;

/** The op stands, at any depth, in a function. */
public interface InFunctionScope extends Trait {
  /** A function is nearer than any symbol table. */
  @Verify
  static void verify(Operation op) {
    if (!surrounds(op)) {
      throw op.error("it must stand inside a function");
    }
  }

  /** Whether an op stands where one with this trait may. */
  static boolean surrounds(Operation op) {
    for (Operation around = op.parentOp();
        around != null && !around.has(SymbolScope.class);
        around = around.parentOp()) {
      // An outer op with this trait answers for the rest of the way.
      if (around.has(FunctionLike.class) || around.has(InFunctionScope.class)) {
        return true;
      }
    }
    return false;
  }
}
