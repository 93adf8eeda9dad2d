package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** A shift to the left. */
@Op("llvm.shl")
public abstract class ShlOp extends OverflowingOp {
  /** c << d → a constant, unless d is the width or more */
  @Fold
  @Nullable Attribute evaluate() {
    WideInt amount = known(rhs());
    WideInt value = amount == null ? null : known(lhs());
    if (amount == null || value == null) {
      return null;
    }
    int count = amount.unsignedValueAtMost(value.width());
    return count < value.width() ? IntegerAttr.get(result().type(), value.shiftLeft(count)) : null;
  }
}
