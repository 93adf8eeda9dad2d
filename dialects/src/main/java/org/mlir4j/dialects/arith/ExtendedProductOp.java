package org.mlir4j.dialects.arith;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Both halves of the product of two integers. */
@Format("$lhs `,` $rhs attr-dict `:` type($lhs)")
public abstract class ExtendedProductOp extends Operation
    implements Pure, Elementwise, Commutative, SameOperandsAndResultType {
  @Operand(Is.SignlessIntegerLike.class)
  public abstract Value lhs();

  @Operand(Is.SignlessIntegerLike.class)
  public abstract Value rhs();

  @Result(value = Is.SignlessIntegerLike.class, label = "low")
  public abstract Value low();

  @Result(value = Is.SignlessIntegerLike.class, label = "high")
  public abstract Value high();

  abstract WideInt highHalf(WideInt a, WideInt b);

  /** x * 0 → 0, 0 */
  @Fold
  final @Nullable List<Attribute> byZero() {
    Attribute c = rhs().constant();
    return c != null && c.isZero() ? List.of(c, c) : null;
  }

  /** c * d → the constants */
  @Fold
  final @Nullable List<Attribute> foldConstants() {
    Attribute low = Constants.zip(low().type(), lhs(), rhs(), WideInt::mul);
    Attribute high = Constants.zip(low().type(), lhs(), rhs(), this::highHalf);
    return low == null || high == null ? null : List.of(low, high);
  }

  /** x * y with the high half unused → muli */
  @Canonicalize
  final boolean dropHigh(Rewriter rewriter) {
    if (high().isUsed()) {
      return false;
    }
    rewriter.replaceUses(low(), Arith.muli(rewriter, lhs(), rhs()));
    return rewriter.erase(this);
  }
}
