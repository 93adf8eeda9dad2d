package org.mlir4j.ir.trait;

import org.mlir4j.ir.symbol.SymbolTables;

/** The op refers to symbols, and checks them once their table is known to be sound. */
public interface SymbolUser extends Trait {
  /** Throws unless the symbols exist and suit the op. */
  void verifySymbolUses(SymbolTables tables);
}
