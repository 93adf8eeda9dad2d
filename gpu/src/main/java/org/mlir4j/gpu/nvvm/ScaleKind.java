package org.mlir4j.gpu.nvvm;

import org.mlir4j.schema.Enumeration;

/** The family of the elements of a product whose factors are scaled in blocks. */
@Enumeration(attribute = "nvvm.block_scale_kind", width = 32)
public enum ScaleKind {
  MXF8F6F4,
  MXF4,
  MXF4NVF4
}
