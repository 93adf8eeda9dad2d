package org.mlir4j.dialects.index;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Compares two indices. */
@Op("index.cmp")
@Format("`` $pred `(` $lhs `,` $rhs `)` attr-dict")
public abstract class CmpOp extends Operation implements Pure {
  @Property
  public abstract IndexCmpPredicate pred();

  @Operand(Is.Index.class)
  public abstract Value lhs();

  @Operand(Is.Index.class)
  public abstract Value rhs();

  @Result(Is.I1.class)
  public abstract Value result();

  /** x ∘ x → true or false */
  @Fold
  @Nullable Attribute withItself() {
    return lhs() == rhs() ? IntegerAttr.ofBool(context(), pred().toArith().holdsForOrder(0)) : null;
  }

  /**
   * c ∘ d and max(x, c) ∘ d → true or false, if that is decided alike on every target; likewise for
   * min
   */
  @Fold
  @Nullable Attribute byRange() {
    WideInt d = rhs().constantInteger();
    if (d == null) {
      return null;
    }
    Boolean wide = decide(d);
    return wide != null && wide.equals(decide(d.truncate(IndexDialect.NARROW)))
        ? IntegerAttr.ofBool(context(), wide)
        : null;
  }

  /**
   * The outcome for all values that the left side can have on a target as wide as d, if it is the
   * same.
   */
  private @Nullable Boolean decide(WideInt d) {
    CmpIPredicate test = pred().toArith();
    int width = d.width();
    WideInt exact = lhs().constantInteger();
    if (exact != null) {
      return test.holds(exact.truncate(width), d);
    }
    Operation source = lhs().definingOp();
    boolean signed = source instanceof MaxSOp || source instanceof MinSOp;
    WideInt bound =
        signed || source instanceof MaxUOp || source instanceof MinUOp
            ? requireNonNull(source).operandAt(1).constantInteger()
            : null;
    if (bound == null) {
      return null;
    }
    WideInt least = signed ? WideInt.signedMin(width) : WideInt.zero(width);
    boolean isMax = source instanceof MaxSOp || source instanceof MaxUOp;
    WideInt low = isMax ? bound.truncate(width) : least;
    WideInt high = isMax ? least.not() : bound.truncate(width);
    if (test.isEquality()) {
      CmpIPredicate below = signed ? CmpIPredicate.SLT : CmpIPredicate.ULT;
      return (low.equals(high) || below.holds(d, low) || below.holds(high, d))
          ? test.holds(low, d)
          : null;
    }
    // A range of one signedness is a range of the other only while the top bit does not change.
    boolean isRange = (signed == test.isSigned()) || (low.isNegative() == high.isNegative());
    return (isRange && (test.holds(low, d) == test.holds(high, d))) ? test.holds(low, d) : null;
  }

  /** x - y == 0 → x == y, and likewise for !=. An order would change where the difference wraps. */
  @Canonicalize
  @Nullable Value skipSubtraction(Rewriter rewriter) {
    if (!pred().toArith().isEquality()) {
      return null;
    }
    if (rhs().isZero() && lhs().definingOp() instanceof SubOp difference) {
      return IndexDialect.cmp(rewriter, pred(), difference.lhs(), difference.rhs());
    }
    return lhs().isZero() && rhs().definingOp() instanceof SubOp difference
        ? IndexDialect.cmp(rewriter, pred(), difference.rhs(), difference.lhs())
        : null;
  }
}
