package org.mlir4j.ir.trait;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Verify;

/** All operands have compatible shapes. */
public interface SameOperandsShape extends Trait {
  /** Checks the operands. */
  @Verify(onlyShape = true)
  static void verify(Operation op) {
    if (!ShapedType.haveCompatibleShapes(op.operandTypes())) {
      throw op.error("its operands must have one shape, not %s", op.operandTypes());
    }
  }
}
