package org.mlir4j.dialects.arith;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;

/** Both halves of a signed product. */
@Op("arith.mulsi_extended")
public abstract class MulSIExtendedOp extends ExtendedProductOp {
  @Override
  WideInt highHalf(WideInt a, WideInt b) {
    return a.multiplyHighSigned(b);
  }

  /** x * 1 → x, extsi(x &lt; 0) */
  @Canonicalize
  @Nullable List<Value> byOne(Rewriter rewriter) {
    Type type = lhs().type();
    // The i1 with its bit set is -1, and nothing extends to an index.
    if (!rhs().isOne() || rhs().isAllOnes() || type.elementOrSelf() instanceof IndexType) {
      return null;
    }
    Value negative =
        Arith.cmpi(rewriter, CmpIPredicate.SLT, lhs(), Arith.constantInt(rewriter, type, 0));
    return List.of(lhs(), Arith.extsi(rewriter, type, negative));
  }
}
