package org.mlir4j.dialects.arith;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The sum of two unsigned integers, and whether it wrapped. */
@Op("arith.addui_extended")
@Format("$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)")
public abstract class AddUIExtendedOp extends Operation
    implements Pure, Elementwise, Commutative, SameTypeOperands {
  @Operand(Is.SignlessIntegerLike.class)
  public abstract Value lhs();

  @Operand(Is.SignlessIntegerLike.class)
  public abstract Value rhs();

  @Result(Is.SignlessIntegerLike.class)
  @TypeOf("lhs")
  public abstract Value sum();

  @Result(Is.BoolLike.class)
  @TypeOf(value = "lhs", by = By.BoolOfSameShape.class)
  public abstract Value overflow();

  @Override
  public String resultLabel(int index) {
    return index == 0 ? "sum" : "overflow";
  }

  /** x + 0 → x, false */
  @Fold
  @Nullable List<FoldResult> addZero() {
    return rhs().isZero() ? List.of(lhs(), Constants.integer(overflow().type(), 0)) : null;
  }

  /** c + d → the constants */
  @Fold
  @Nullable List<Attribute> foldConstants() {
    Attribute sum = Constants.zip(sum().type(), lhs(), rhs(), WideInt::add);
    Attribute carry =
        Constants.zip(
            overflow().type(), lhs(), rhs(), (a, b) -> Constants.bit(a.addOverflowsUnsigned(b)));
    return sum == null || carry == null ? null : List.of(sum, carry);
  }

  /** x + y with the overflow unused → addi */
  @Canonicalize
  boolean dropOverflow(Rewriter rewriter) {
    if (overflow().isUsed()) {
      return false;
    }
    rewriter.replaceUses(sum(), Arith.addi(rewriter, lhs(), rhs()));
    return rewriter.erase(this);
  }
}
