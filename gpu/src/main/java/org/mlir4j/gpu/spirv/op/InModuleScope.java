package org.mlir4j.gpu.spirv.op;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.schema.Verify;

/** The op stands directly in a module. */
public interface InModuleScope extends Trait {
  /** Its parent has a symbol table. */
  @Verify
  static void verify(Operation op) {
    Operation parent = op.parentOp();
    if (parent == null || !parent.has(SymbolScope.class)) {
      throw op.error("it must stand directly inside a module");
    }
  }
}
