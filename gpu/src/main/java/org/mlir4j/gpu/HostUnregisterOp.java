package org.mlir4j.gpu;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Undoes a {@link HostRegisterOp}. */
@Op("gpu.host_unregister")
@Format("$value attr-dict `:` type($value)")
public abstract class HostUnregisterOp extends Operation {
  @Operand(UnrankedMemRefType.class)
  public abstract Value value();
}
