package org.mlir4j.gpu.spirv;

import org.mlir4j.ir.Dialect;
import org.mlir4j.schema.DialectDef;

/** SPIR-V modules as IR. */
@DialectDef("spirv")
public final class Spirv extends SpirvOps implements Dialect {
  Spirv() {}
}
