package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The imaginary part. */
@Op("complex.im")
public abstract class ImOp extends PartOp {
  @Override
  int part() {
    return 1;
  }
}
