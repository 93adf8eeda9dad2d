package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The real part. */
@Op("complex.re")
public abstract class ReOp extends PartOp {
  @Override
  int part() {
    return 0;
  }
}
