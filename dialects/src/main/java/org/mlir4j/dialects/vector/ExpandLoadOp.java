package org.mlir4j.dialects.vector;

import org.mlir4j.schema.Op;

/** Reads neighbouring elements into the lanes that are on, one after another. */
@Op("vector.expandload")
public abstract class ExpandLoadOp extends MaskedReadOp {
  @Override
  protected void verifySelf() {
    super.verifySelf();
    verifyFixedMask();
  }
}
