package org.mlir4j.gpu.nvvm;

import org.mlir4j.ir.Dialect;
import org.mlir4j.schema.DialectDef;

/** The instructions of NVIDIA GPUs. */
@DialectDef("nvvm")
public final class Nvvm extends NvvmOps implements Dialect {
  Nvvm() {}
}
