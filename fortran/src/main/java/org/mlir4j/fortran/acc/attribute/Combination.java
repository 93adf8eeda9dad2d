package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** The compute construct with which a loop was written as one directive. */
@Enumeration(width = 32)
public enum Combination {
  @Case(value = 1)
  KERNELS_LOOP,
  @Case(value = 2)
  PARALLEL_LOOP,
  @Case(value = 3)
  SERIAL_LOOP
}
