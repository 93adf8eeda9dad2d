package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;

/** A piece of debug information. */
public abstract class DINodeAttr extends DialectAttribute {
  /** The name of its alias, unless it is always written in place. */
  @Override
  public @Nullable String alias() {
    return definition().name().substring("llvm.".length());
  }
}
