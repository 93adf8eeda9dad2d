package org.mlir4j.gpu;

import org.mlir4j.ir.Dialect;
import org.mlir4j.schema.DialectDef;

/** Kernels, and the host code that launches them. */
@DialectDef("gpu")
public final class Gpu extends GpuOps implements Dialect {
  Gpu() {}
}
