package org.mlir4j.dialects.arith;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** Both halves of an unsigned product. */
@Op("arith.mului_extended")
public abstract class MulUIExtendedOp extends ExtendedProductOp {
  @Override
  WideInt highHalf(WideInt a, WideInt b) {
    return a.multiplyHighUnsigned(b);
  }

  /** x * 1 → x, 0 */
  @Fold
  @Nullable List<FoldResult> byOne() {
    return rhs().isOne() ? List.of(lhs(), Constants.integer(high().type(), 0)) : null;
  }
}
