package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The product of two integers. */
@Op("arith.muli")
public abstract class MulIOp extends OverflowingOp implements Commutative {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.mul(b);
  }

  /** x * 0 → 0, and x * 1 → x */
  @Fold
  @Nullable Value trivial() {
    WideInt c = rhs().constantInteger();
    return c == null ? null : c.isZero() ? rhs() : c.isOne() ? lhs() : null;
  }

  /** A multiple of the hardware's vector scale is named like {@code %c4_vscale}. */
  @Override
  public @Nullable String resultLabel(int index) {
    if (!(result().type() instanceof IndexType)) {
      return null;
    }
    Value factor = isVectorScale(rhs()) ? lhs() : isVectorScale(lhs()) ? rhs() : null;
    return factor != null && factor.constant() instanceof IntegerAttr c
        ? "c" + c.longValue() + "_vscale"
        : null;
  }

  private static boolean isVectorScale(Value value) {
    Operation source = value.definingOp();
    return source != null && source.opName().equals("vector.vscale");
  }
}
