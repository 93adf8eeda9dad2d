package org.mlir4j.dialects.affine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineExpr.Binary;
import org.mlir4j.ir.affine.AffineExpr.Constant;
import org.mlir4j.ir.affine.AffineExpr.Kind;
import org.mlir4j.ir.affine.AffineFlattener;
import org.mlir4j.ir.affine.FlatAffineExpr;

/**
 * Simplifies a map with what the loops around it say of its operands: their bounds and their steps.
 */
final class LoopRanges {
  /** Bounds are asked for at every division, so those of larger dividends are not worked out. */
  private static final int LARGEST_SUM = 48;

  private final AffineValueMap source;

  private LoopRanges(AffineValueMap source) {
    this.source = source;
  }

  /** Removes the divisions and remainders whose outcome the loops decide. */
  static AffineValueMap simplify(AffineValueMap source) {
    LoopRanges ranges = new LoopRanges(source);
    List<AffineExpr> results = new ArrayList<>(source.map().resultCount());
    for (int i = 0; i < source.map().resultCount(); i++) {
      results.add(ranges.simplify(source.map().result(i)));
    }
    return source.withResults(results);
  }

  /** Removes the results that are never the only greatest, or the only least. */
  static AffineValueMap dropDominated(AffineValueMap source, boolean isMax) {
    if (source.operands().isEmpty()) {
      return source;
    }
    LoopRanges ranges = new LoopRanges(source);
    List<AffineExpr> results = source.map().results();
    @Nullable Long[] best = new Long[results.size()];
    @Nullable Long[] worst = new Long[results.size()];
    for (int i = 0; i < best.length; i++) {
      best[i] = ranges.bound(results.get(i), isMax);
      worst[i] = ranges.bound(results.get(i), !isMax);
    }
    List<AffineExpr> kept = new ArrayList<>();
    for (int i = 0; i < best.length; i++) {
      Long mine = best[i];
      boolean isFixed = mine != null && mine.equals(worst[i]);
      boolean dominated = false;
      for (int other = 0; mine != null && other < best.length; other++) {
        Long rival = worst[other];
        if (other != i && rival != null) {
          boolean winsTie = isFixed && i < other && rival.equals(best[other]);
          dominated |= rival.equals(mine) ? !winsTie : rival > mine == isMax;
        }
      }
      if (!dominated) {
        kept.add(mine != null && isFixed ? AffineExpr.constant(mine) : results.get(i));
      }
    }
    return kept.isEmpty() ? source : source.withResults(kept);
  }

  private AffineExpr simplify(AffineExpr expr) {
    if (!(expr instanceof Binary old)) {
      return expr;
    }
    if (Nesting.needsLargeStack(expr.depth())) {
      return Nesting.callOnLargeStack(() -> simplify(expr));
    }
    AffineExpr lhs = simplify(old.lhs());
    AffineExpr rhs = simplify(old.rhs());
    AffineExpr rebuilt =
        lhs.equals(old.lhs()) && rhs.equals(old.rhs())
            ? old
            : AffineExpr.binary(old.kind(), lhs, rhs);
    if (!(rebuilt instanceof Binary division && divisorOf(division) > 0)) {
      return rebuilt;
    }
    AffineExpr simpler = byBounds(division, divisorOf(division));
    return simpler != null ? simpler : bySteps(division, divisorOf(division));
  }

  /** The constant that an expression divides by, or 0. */
  private static long divisorOf(Binary expr) {
    return expr.kind() != Kind.ADD && expr.kind() != Kind.MUL && expr.rhs() instanceof Constant k
        ? k.value()
        : 0;
  }

  /** x div k → c if both bounds of x give c, and x mod k → x if 0 ≤ x &lt; k */
  private @Nullable AffineExpr byBounds(Binary division, long k) {
    Long low = bound(division.lhs(), false);
    Long high = bound(division.lhs(), true);
    if (low == null || high == null) {
      return null;
    }
    if (division.kind() == Kind.MOD) {
      return low >= 0 && low < k && high < k ? division.lhs() : null;
    }
    OptionalLong quotient = division.kind().apply(low, k);
    return quotient.equals(division.kind().apply(high, k))
        ? AffineExpr.constant(quotient.orElseThrow())
        : null;
  }

  /**
   * (q + r) floordiv k → q floordiv k and (q + r) mod k → r mod k, where r stays below a divisor of
   * q
   */
  private AffineExpr bySteps(Binary division, long k) {
    Kind kind = division.kind();
    if (division.lhs() instanceof Binary sum && sum.kind() == Kind.ADD) {
      boolean leftIsCoarse = staysBelow(sum.rhs(), stride(sum.lhs()));
      AffineExpr coarse = leftIsCoarse ? sum.lhs() : sum.rhs();
      AffineExpr fine = leftIsCoarse ? sum.rhs() : sum.lhs();
      long stride = stride(coarse);
      if (staysBelow(fine, stride)) {
        if (kind == Kind.FLOOR_DIV && k % stride == 0) {
          return coarse.floorDiv(k);
        }
        return kind == Kind.MOD && stride % k == 0 ? fine.mod(k) : division;
      }
    }
    boolean isZero =
        kind == Kind.FLOOR_DIV
            ? staysBelow(division.lhs(), k)
            : kind == Kind.MOD && stride(division.lhs()) % k == 0;
    return isZero ? AffineExpr.constant(0) : division;
  }

  private @Nullable AffineForOp loopOf(AffineExpr expr) {
    Value value = source.valueOf(expr);
    return value == null ? null : AffineForOp.counting(value);
  }

  /** A number that divides every value of the expression. */
  private long stride(AffineExpr expr) {
    AffineForOp loop = expr instanceof AffineExpr.Dim ? loopOf(expr) : null;
    if (loop == null) {
      return expr.largestKnownDivisor();
    }
    return BigInteger.valueOf(loop.lowerBoundMap().largestKnownDivisor())
        .gcd(BigInteger.valueOf(loop.step()))
        .longValue();
  }

  /** Whether a constant or a dimension lies in [0, limit). */
  private boolean staysBelow(AffineExpr expr, long limit) {
    if (expr instanceof Constant constant) {
      return constant.value() >= 0 && constant.value() < limit;
    }
    AffineForOp loop = expr instanceof AffineExpr.Dim ? loopOf(expr) : null;
    return loop != null
        && limit > 0
        && loop.hasConstantBounds()
        && loop.lowerBoundMap().singleConstant() >= 0
        && loop.upperBoundMap().singleConstant() <= limit;
  }

  /** The greatest or the least value of an expression, if it is known. */
  private @Nullable Long bound(AffineExpr expr, boolean upper) {
    if (expr instanceof Constant constant) {
      return constant.value();
    }
    if (!(expr instanceof Binary binary)) {
      AffineForOp loop = loopOf(expr);
      return loop == null ? null : loop.extremeIndex(upper);
    }
    if (Nesting.needsLargeStack(expr.depth())) {
      return null;
    }
    long k = divisorOf(binary);
    if (k <= 0) {
      return boundOfSum(expr, upper);
    }
    if (binary.kind() == Kind.MOD) {
      return boundOfRemainder(binary.lhs(), k, upper);
    }
    Long dividend = bound(binary.lhs(), upper);
    return dividend == null ? null : binary.kind().apply(dividend, k).orElseThrow();
  }

  private long boundOfRemainder(AffineExpr dividend, long k, boolean upper) {
    // Each remainder asks for two bounds, so those far inside are not followed.
    Long low = dividend.depth() > 8 ? null : bound(dividend, false);
    Long high = low == null ? null : bound(dividend, true);
    if (low != null && high != null && Math.floorDiv(low, k) == Math.floorDiv(high, k)) {
      return Math.floorMod(upper ? high : low, k);
    }
    return upper ? k - 1 : 0;
  }

  private @Nullable Long boundOfSum(AffineExpr expr, boolean upper) {
    if (expr.size() > LARGEST_SUM) {
      return null;
    }
    AffineFlattener space =
        new AffineFlattener(source.map().dimCount(), source.map().symbolCount());
    FlatAffineExpr sum = space.flatten(expr);
    if (sum == null || !space.locals().isEmpty()) {
      return null;
    }
    OptionalLong total = OptionalLong.of(sum.constant());
    for (int i = 0; i < sum.termCount() && total.isPresent(); i++) {
      long factor = sum.termCoefficient(i);
      Long extreme = bound(space.column(sum.termColumn(i)), factor > 0 == upper);
      OptionalLong term = extreme == null ? OptionalLong.empty() : Kind.MUL.apply(extreme, factor);
      total = term.isPresent() ? Kind.ADD.apply(total.getAsLong(), term.getAsLong()) : term;
    }
    return total.isPresent() ? total.getAsLong() : null;
  }
}
