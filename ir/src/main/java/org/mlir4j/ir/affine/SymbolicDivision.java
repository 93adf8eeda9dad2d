package org.mlir4j.ir.affine;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.affine.AffineExpr.Binary;
import org.mlir4j.ir.affine.AffineExpr.Constant;
import org.mlir4j.ir.affine.AffineExpr.Kind;
import org.mlir4j.ir.affine.AffineExpr.Symbol;

/**
 * Cancels divisions and remainders by symbols, which flattening treats as opaque. The caller
 * provides a stack deep enough for the expression.
 */
final class SymbolicDivision {
  private SymbolicDivision() {}

  static AffineExpr cancel(AffineExpr expr) {
    return expr.isPureAffine() ? expr : rebuild(expr);
  }

  private static AffineExpr rebuild(AffineExpr expr) {
    if (!(expr instanceof Binary binary)) {
      return expr;
    }
    Kind kind = binary.kind();
    AffineExpr lhs = rebuild(binary.lhs());
    AffineExpr rhs = rebuild(binary.rhs());
    if (kind == Kind.MOD) {
      if (subtractsOwnRemainder(lhs, rhs) || (rhs instanceof Symbol s && exact(lhs, s) != null)) {
        return AffineExpr.constant(0);
      }
    } else if (kind != Kind.ADD && kind != Kind.MUL && rhs instanceof Symbol s) {
      AffineExpr quotient = rounded(kind, lhs, s);
      if (quotient != null) {
        return quotient;
      }
    }
    return AffineExpr.binary(kind, lhs, rhs);
  }

  /** Whether the dividend is x - x mod m, in any order of terms, and so a multiple of m. */
  private static boolean subtractsOwnRemainder(AffineExpr dividend, AffineExpr modulus) {
    for (AffineExpr term : dividend.summands()) {
      if (LocalRules.scale(term) == -1
          && LocalRules.unscaled(term) instanceof Binary remainder
          && remainder.kind() == Kind.MOD
          && remainder.rhs().equals(modulus)) {
        AffineExpr rest = dividend.add(remainder).sub(remainder.lhs());
        FlatAffineExpr flat =
            new AffineFlattener(rest.requiredDims(), rest.requiredSymbols()).flatten(rest);
        if (flat != null && flat.isConstant() && flat.constant() == 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** The quotient of an expression that is plainly a multiple of the symbol, or else null. */
  private static @Nullable AffineExpr exact(AffineExpr expr, Symbol symbol) {
    if (expr.equals(symbol)) {
      return AffineExpr.constant(1);
    }
    if (!(expr instanceof Binary binary) || expr.requiredSymbols() <= symbol.position()) {
      return expr.isConstant(0) ? expr : null;
    }
    Kind kind = binary.kind();
    if (kind == Kind.FLOOR_DIV || kind == Kind.CEIL_DIV) {
      return null;
    }
    AffineExpr lhs = exact(binary.lhs(), symbol);
    if (kind == Kind.MUL && lhs != null) {
      return lhs.mul(binary.rhs());
    }
    AffineExpr rhs = exact(binary.rhs(), symbol);
    if (kind == Kind.MUL && rhs != null) {
      return binary.lhs().mul(rhs);
    }
    return lhs == null || rhs == null ? null : AffineExpr.binary(kind, lhs, rhs);
  }

  /**
   * The quotient rounded as {@code kind} does, or null if the symbol does not cancel. Divisions
   * that round the same way commute, and a multiple of the symbol can leave a sum. Two inexact
   * terms cannot be divided apart, as their remainders may add up.
   */
  private static @Nullable AffineExpr rounded(Kind kind, AffineExpr expr, Symbol symbol) {
    if (expr instanceof Binary division && division.kind() == kind) {
      if (division.rhs() instanceof Constant c && c.value() <= 0) {
        return null;
      }
      AffineExpr dividend = rounded(kind, division.lhs(), symbol);
      return dividend == null ? null : AffineExpr.binary(kind, dividend, division.rhs());
    }
    if (!(expr instanceof Binary sum && sum.kind() == Kind.ADD)) {
      return exact(expr, symbol);
    }
    AffineExpr rhs = exact(sum.rhs(), symbol);
    AffineExpr lhs = rhs == null ? exact(sum.lhs(), symbol) : rounded(kind, sum.lhs(), symbol);
    if (lhs != null && rhs == null) {
      rhs = rounded(kind, sum.rhs(), symbol);
    }
    return lhs == null || rhs == null ? null : lhs.add(rhs);
  }
}
