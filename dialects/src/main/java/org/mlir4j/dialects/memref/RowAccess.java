package org.mlir4j.dialects.memref;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.trait.Trait;

/** The op reaches memory from the address of one element of a memref whose last stride is 1. */
public interface RowAccess extends Trait {
  /** The subscripts of that element. The memref is the operand before them. */
  OperandRange indices();
}
