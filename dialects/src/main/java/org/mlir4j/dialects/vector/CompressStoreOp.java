package org.mlir4j.dialects.vector;

import org.mlir4j.schema.Op;

/** Writes the lanes that are on to neighbouring elements, one after another. */
@Op("vector.compressstore")
public abstract class CompressStoreOp extends MaskedWriteOp {
  @Override
  protected void verifySelf() {
    super.verifySelf();
    verifyFixedMask();
  }
}
