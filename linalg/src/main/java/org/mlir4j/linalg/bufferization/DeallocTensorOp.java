package org.mlir4j.linalg.bufferization;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Frees the buffer of a tensor. */
@Op("bufferization.dealloc_tensor")
@Format("$tensor attr-dict `:` type($tensor)")
public abstract class DeallocTensorOp extends Operation {
  @Operand(TensorType.class)
  public abstract Value tensor();
}
