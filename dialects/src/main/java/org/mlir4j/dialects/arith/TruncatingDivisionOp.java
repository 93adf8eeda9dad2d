package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A division that rounds toward zero. */
@Format("$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)")
public abstract class TruncatingDivisionOp extends QuotientOp {
  /** Whether the op promises that there is no remainder. */
  @Property
  public abstract boolean isExact();

  /** (x * y) / y → x, if the product does not wrap */
  @Fold
  final @Nullable Value undoProduct() {
    if (lhs().definingOp() instanceof MulIOp product
        && product
            .overflowFlags()
            .contains(isSigned() ? IntegerOverflow.NSW : IntegerOverflow.NUW)) {
      return product.operandBeside(rhs());
    }
    return null;
  }
}
