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
    Operation around = op.parentOp();
    while (around != null && !around.has(FunctionLike.class) && !around.has(SymbolScope.class)) {
      around = around.parentOp();
    }
    if (around == null || around.has(SymbolScope.class)) {
      throw op.error("it must stand inside a function");
    }
  }
}
