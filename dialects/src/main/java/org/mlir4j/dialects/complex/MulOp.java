package org.mlir4j.dialects.complex;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The product. */
@Op("complex.mul")
public abstract class MulOp extends ComplexBinaryOp {
  /** z * 1 → z */
  @Fold
  @Nullable Value byOne() {
    return rhsIs(WideFloat::isOne, WideFloat::isZero) ? lhs() : null;
  }
}
