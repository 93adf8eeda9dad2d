package org.mlir4j.ir.affine;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.affine.AffineExpr.Binary;
import org.mlir4j.ir.affine.AffineExpr.Constant;
import org.mlir4j.ir.affine.AffineExpr.Dim;
import org.mlir4j.ir.affine.AffineExpr.Kind;
import org.mlir4j.ir.affine.AffineExpr.Symbol;

/**
 * The rewrites applied as an expression is built. They decide how parsed text prints. In the
 * equations, c and k are constants. A rule that does not apply returns null.
 */
final class LocalRules {
  /** Rules seldom go far down, so the recursion is counted, not guessed from operands' depth. */
  private final Nesting nesting = new Nesting();

  AffineExpr build(Kind kind, AffineExpr lhs, AffineExpr rhs) {
    AffineExpr simplified = simplify(kind, lhs, rhs);
    if (simplified != null) {
      return simplified;
    }
    boolean commutes = kind == Kind.ADD || kind == Kind.MUL;
    return commutes && precedes(rhs, lhs) ? new Binary(kind, rhs, lhs) : new Binary(kind, lhs, rhs);
  }

  private static boolean precedes(AffineExpr a, AffineExpr b) {
    if (a instanceof Dim first && b instanceof Dim second) {
      return first.position() < second.position();
    }
    return a instanceof Symbol first
        && b instanceof Symbol second
        && first.position() < second.position();
  }

  private @Nullable AffineExpr simplify(Kind kind, AffineExpr lhs, AffineExpr rhs) {
    if (lhs instanceof Constant a && rhs instanceof Constant b) {
      return fold(kind, a.value(), b.value());
    }
    if (nesting.needsLargeStack()) {
      return Nesting.<@Nullable AffineExpr>callOnLargeStack(() -> simplify(kind, lhs, rhs));
    }
    // No limit applies: the recursion is no deeper than operands that already exist.
    nesting.enter();
    AffineExpr result = null;
    if (kind == Kind.ADD) {
      result = sum(lhs, rhs);
    } else if (kind == Kind.MUL) {
      result = product(lhs, rhs);
    } else if (rhs instanceof Constant divisor) {
      result = kind == Kind.MOD ? remainder(lhs, divisor) : quotient(kind, lhs, divisor);
    }
    nesting.leave();
    return result;
  }

  private @Nullable AffineExpr sum(AffineExpr lhs, AffineExpr rhs) {
    if (belongsRight(lhs, rhs)) {
      return build(Kind.ADD, rhs, lhs);
    }
    if (rhs.isConstant(0)) {
      return lhs;
    }
    AffineExpr result = mergeLikeTerms(lhs, rhs);
    if (result == null) {
      result = keepConstantLast(Kind.ADD, lhs, rhs);
    }
    return result != null ? result : recogniseRemainder(lhs, rhs);
  }

  private @Nullable AffineExpr product(AffineExpr lhs, AffineExpr rhs) {
    if (!lhs.isSymbolicOrConstant() && !rhs.isSymbolicOrConstant()) {
      return null;
    }
    if (belongsRight(lhs, rhs)) {
      return build(Kind.MUL, rhs, lhs);
    }
    if (rhs.isConstant(1)) {
      return lhs;
    }
    return rhs.isConstant(0) ? rhs : keepConstantLast(Kind.MUL, lhs, rhs);
  }

  /** Dimensions stand before symbols, and symbols before constants. */
  private static boolean belongsRight(AffineExpr lhs, AffineExpr rhs) {
    return lhs instanceof Constant || (lhs.isSymbolicOrConstant() && !rhs.isSymbolicOrConstant());
  }

  /** (x + c) + k → x + (c + k) and (x + c) + y → (x + y) + c; the same for products. */
  private @Nullable AffineExpr keepConstantLast(Kind kind, AffineExpr lhs, AffineExpr rhs) {
    if (!(lhs instanceof Binary inner
        && inner.kind() == kind
        && inner.rhs() instanceof Constant c)) {
      return null;
    }
    if (rhs instanceof Constant k) {
      AffineExpr both = fold(kind, c.value(), k.value());
      return both == null ? null : build(kind, inner.lhs(), both);
    }
    return build(kind, build(kind, inner.lhs(), rhs), c);
  }

  /** x * c + x * k → x * (c + k) */
  private @Nullable AffineExpr mergeLikeTerms(AffineExpr lhs, AffineExpr rhs) {
    AffineExpr term = unscaled(lhs);
    if (!term.equals(unscaled(rhs))) {
      return null;
    }
    AffineExpr factor = fold(Kind.ADD, scale(lhs), scale(rhs));
    return factor == null ? null : build(Kind.MUL, term, factor);
  }

  /** x - (x floordiv q) * q → x mod q, also where x is the last term of a sum. */
  private @Nullable AffineExpr recogniseRemainder(AffineExpr lhs, AffineExpr rhs) {
    long scale = scale(rhs);
    if (scale == -1
        && unscaled(rhs) instanceof Binary product
        && product.kind() == Kind.MUL
        && product.lhs() instanceof Binary quotient
        && quotient.kind() == Kind.FLOOR_DIV) {
      AffineExpr q = quotient.rhs();
      boolean matches =
          !(q instanceof Constant) && q.equals(product.rhs()) && lhs.equals(quotient.lhs());
      return matches ? build(Kind.MOD, lhs, q) : null;
    }
    if (!(rhs instanceof Binary product
        && product.kind() == Kind.MUL
        && product.lhs() instanceof Binary quotient
        && quotient.kind() == Kind.FLOOR_DIV)) {
      return null;
    }
    if (-scale > 0 && quotient.rhs().isConstant(-scale) && lhs.equals(quotient.lhs())) {
      return build(Kind.MOD, lhs, quotient.rhs());
    }
    if (lhs instanceof Binary sum && sum.kind() == Kind.ADD && !(sum.rhs() instanceof Constant)) {
      AffineExpr last = simplify(Kind.ADD, sum.rhs(), rhs);
      return last == null ? null : build(Kind.ADD, sum.lhs(), last);
    }
    return null;
  }

  private @Nullable AffineExpr quotient(Kind kind, AffineExpr lhs, Constant divisor) {
    long k = divisor.value();
    if (k == 1) {
      return lhs;
    }
    if (k == 0 || !(lhs instanceof Binary inner)) {
      return null;
    }
    // (x * c) div k → x * (c / k), when k divides c
    if (inner.kind() == Kind.MUL && inner.rhs() instanceof Constant c && c.isMultipleOf(k)) {
      AffineExpr factor = fold(kind, c.value(), k);
      return factor == null ? null : build(Kind.MUL, inner.lhs(), factor);
    }
    // (x + y) floordiv k → x floordiv k + y floordiv k, when k divides either
    if (kind == Kind.FLOOR_DIV
        && inner.kind() == Kind.ADD
        && (inner.lhs().isMultipleOf(k) || inner.rhs().isMultipleOf(k))) {
      return build(Kind.ADD, build(kind, inner.lhs(), divisor), build(kind, inner.rhs(), divisor));
    }
    return null;
  }

  private @Nullable AffineExpr remainder(AffineExpr lhs, Constant modulus) {
    long k = modulus.value();
    if (k < 1) {
      return null;
    }
    if (lhs.isMultipleOf(k)) {
      return AffineExpr.constant(0);
    }
    if (!(lhs instanceof Binary inner)) {
      return null;
    }
    // (x + y) mod k → y mod k, when k divides x
    if (inner.kind() == Kind.ADD && inner.lhs().isMultipleOf(k)) {
      return build(Kind.MOD, inner.rhs(), modulus);
    }
    // (x + y) mod k → x mod k and (x mod c) mod k → x mod k, when k divides y or c
    boolean isRemainder =
        inner.kind() == Kind.MOD && inner.rhs() instanceof Constant c && c.value() > 0;
    return (inner.kind() == Kind.ADD || isRemainder) && inner.rhs().isMultipleOf(k)
        ? build(Kind.MOD, inner.lhs(), modulus)
        : null;
  }

  private static @Nullable AffineExpr fold(Kind kind, long a, long b) {
    OptionalLong value = kind.apply(a, b);
    return value.isPresent() ? AffineExpr.constant(value.getAsLong()) : null;
  }

  /** The x of x * c, or else the whole term. */
  static AffineExpr unscaled(AffineExpr term) {
    return term instanceof Binary product
            && product.kind() == Kind.MUL
            && product.rhs() instanceof Constant
        ? product.lhs()
        : term;
  }

  /** The c of x * c, or else 1. */
  static long scale(AffineExpr term) {
    return term instanceof Binary product
            && product.kind() == Kind.MUL
            && product.rhs() instanceof Constant factor
        ? factor.value()
        : 1;
  }
}
