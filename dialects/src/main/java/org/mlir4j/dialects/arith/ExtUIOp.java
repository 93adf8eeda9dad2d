package org.mlir4j.dialects.arith;

import org.mlir4j.schema.Op;

/** Widens an integer with zeros. */
@Op("arith.extui")
public abstract class ExtUIOp extends ExtensionOp {
  @Override
  public boolean isSigned() {
    return false;
  }
}
