package org.mlir4j.dialects.arith;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Compares two integers. */
@Op("arith.cmpi")
@Format("$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")
public abstract class CmpIOp extends Operation implements Pure, Elementwise, SameTypeOperands {
  @Property
  public abstract CmpIPredicate predicate();

  /** Sets {@link #predicate()}. */
  public abstract void setPredicate(CmpIPredicate predicate);

  @Operand(Is.SignlessIntegerLike.class)
  public abstract Value lhs();

  @Operand(Is.SignlessIntegerLike.class)
  public abstract Value rhs();

  @Result(Is.BoolLike.class)
  @TypeOf(value = "lhs", by = By.BoolOfSameShape.class)
  public abstract Value result();

  /** x ∘ x → true or false */
  @Fold
  @Nullable Attribute withItself() {
    return lhs() == rhs()
        ? Constants.integerIfStatic(result().type(), predicate().holdsForOrder(0) ? 1 : 0)
        : null;
  }

  /** ext(b : i1) != 0 → b; b != false → b; b == true → b */
  @Fold
  @Nullable Value ofBoolean() {
    if (lhs().type() == result().type()) {
      return (predicate() == CmpIPredicate.NE
              ? rhs().isZero()
              : predicate() == CmpIPredicate.EQ && rhs().isOne())
          ? lhs()
          : null;
    }
    return lhs().definingOp() instanceof ExtensionOp wide
            && wide.from().bitWidth() == 1
            && predicate() == CmpIPredicate.NE
            && rhs().isZero()
        ? wide.in()
        : null;
  }

  /** c ∘ x → x ∘' c */
  @Fold
  boolean moveConstantLast() {
    if (lhs().constant() == null || rhs().constant() != null) {
      return false;
    }
    setPredicate(predicate().swapped());
    setAllOperands(List.of(rhs(), lhs()));
    return true;
  }

  /** c ∘ d → the constant */
  @Fold
  @Nullable Attribute foldConstants() {
    return lhs().constant() instanceof TypedAttr
        ? Constants.zip(
            result().type(), lhs(), rhs(), (a, b) -> Constants.bit(predicate().holds(a, b)))
        : null;
  }

  /** ext(x) == ext(y) → x == y, and likewise for != */
  @Canonicalize
  @Nullable Value beforeExtension(Rewriter rewriter) {
    return lhs().definingOp() instanceof ExtensionOp a
            && rhs().definingOp() instanceof ExtensionOp b
            && a.isSigned() == b.isSigned()
            && a.from() == b.from()
            && predicate().isEquality()
        ? Arith.cmpi(rewriter, predicate(), a.in(), b.in())
        : null;
  }
}
