package org.mlir4j.gpu;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Lets devices reach a buffer of the host. */
@Op("gpu.host_register")
@Format("$value attr-dict `:` type($value)")
public abstract class HostRegisterOp extends Operation {
  @Operand(UnrankedMemRefType.class)
  public abstract Value value();
}
