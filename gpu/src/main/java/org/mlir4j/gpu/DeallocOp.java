package org.mlir4j.gpu;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Frees a buffer on the device. */
@Op("gpu.dealloc")
@Format(
    value = AsyncDependencies.FORMAT + "$memref attr-dict `:` type($memref)",
    custom = AsyncDependencies.class)
public abstract class DeallocOp extends CommandOp {
  @Operand(value = MemRefType.class, effects = Effect.FREE)
  public abstract Value memref();
}
