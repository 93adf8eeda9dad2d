package org.mlir4j.gpu.nvvm;

import org.mlir4j.schema.Enumeration;

/** Whether the rows or the columns of a matrix are contiguous. */
@Enumeration(attribute = "nvvm.mma_layout", width = 32)
public enum MmaLayout {
  ROW,
  COL
}
