package org.mlir4j.ir.trait;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.attribute.SymbolRefAttr;

/** The op calls a {@link Callable}. */
public interface Call extends Trait {
  /** The name of what is called, or null for an indirect call. */
  @Nullable SymbolRefAttr calledSymbol();

  /** What is passed. */
  OperandRange callArguments();
}
