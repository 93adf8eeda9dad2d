package org.mlir4j.gpu.nvvm;

import org.mlir4j.schema.Enumeration;

/** What becomes of a sum of integers that does not fit. */
@Enumeration(attribute = "nvvm.mma_int_overflow", width = 32)
public enum MmaOverflow {
  WRAPPED,
  SATFINITE
}
