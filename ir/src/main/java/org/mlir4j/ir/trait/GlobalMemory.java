package org.mlir4j.ir.trait;

import org.mlir4j.ir.attribute.SymbolRefAttr;

/** The op's result shows the memory of a global, which overlaps that of no other global. */
public interface GlobalMemory extends Trait {
  /** The global. */
  SymbolRefAttr globalName();
}
