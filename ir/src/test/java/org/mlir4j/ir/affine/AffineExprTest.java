package org.mlir4j.ir.affine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Nesting;

class AffineExprTest {
  private static final AffineExpr D0 = AffineExpr.dim(0);
  private static final AffineExpr D1 = AffineExpr.dim(1);
  private static final AffineExpr S0 = AffineExpr.symbol(0);
  private static final long[] NONE = {};

  @Test
  void simplifiesAsItBuilds() {
    assertThat(AffineExpr.constant(2).add(D0).add(S0).add(3)).hasToString("d0 + s0 + 5");
    assertThat(D1.add(D0)).hasToString("d0 + d1");
    assertThat(D0.mul(3).sub(D0)).hasToString("d0 * 2");
    assertThat(D1.add(D0.mul(2)).sub(D0.mul(2).floorDiv(3).mul(3)))
        .hasToString("d1 + (d0 * 2) mod 3");
    assertThat(D0.mul(6).add(D1).floorDiv(3)).hasToString("d0 * 2 + d1 floordiv 3");
    assertThat(D0.mul(6).add(D1).floorDiv(4)).hasToString("(d0 * 6 + d1) floordiv 4");
    assertThat(D0.mod(6).mod(3)).hasToString("d0 mod 3");
    assertThat(D0.mod(6).mod(4)).hasToString("(d0 mod 6) mod 4");
  }

  @Test
  void printsNegativeTermsAsSubtractions() {
    AffineExpr expr = D0.negate().sub(D1.add(S0)).sub(S0.mod(2).mul(3)).sub(7);
    assertThat(expr).hasToString("-d0 - (d1 + s0) - (s0 mod 2) * 3 - 7");
    StringBuilder out = new StringBuilder();
    D1.sub(S0).print(out, i -> "%i" + i, i -> "symbol(%n" + i + ")");
    assertThat(out).hasToString("%i1 - symbol(%n0)");
  }

  @Test
  void leavesOverflowUnfolded() {
    AffineExpr sum = D0.add(Long.MAX_VALUE).add(5);
    assertThat(sum.simplify(1, 0)).hasToString("d0 + 9223372036854775807 + 5");
    assertThat(sum.evaluate(new long[] {-5}, NONE)).hasValue(Long.MAX_VALUE);
    assertThat(sum.evaluate(new long[] {-4}, NONE)).isEmpty();
    assertThat(D0.mul(1L << 62).mul(4).mod(3).isConstant(0)).isFalse();
    assertThat(AffineExpr.constant(Long.MIN_VALUE).floorDiv(-1).evaluate(NONE, NONE)).isEmpty();
  }

  @Test
  void divisionByZeroHasNoValue() {
    assertThat(D0.floorDiv(0).simplify(1, 0).evaluate(new long[] {1}, NONE)).isEmpty();
    assertThat(D0.mod(S0).evaluate(new long[] {1}, new long[] {0})).isEmpty();
  }

  @Test
  void simplifiesToACanonicalSum() {
    assertThat(S0.add(D1).add(D0.mod(4)).add(D0.floorDiv(4).mul(4)).simplify(2, 1))
        .hasToString("d0 + d1 + s0");
    assertThat(D0.mul(S0).add(S0.mul(2)).floorDiv(S0).simplify(1, 1)).hasToString("d0 + 2");
    assertThat(D0.sub(D0.mod(S0)).mod(S0).simplify(1, 1)).hasToString("0");
  }

  @Test
  void keepsSemiAffineTermsOfTheSameVariablesApart() {
    AffineExpr expr = D0.mod(S0).mul(8).add(D0.mul(S0)).add(D0.mod(S0));
    assertThat(expr.simplify(1, 1)).hasToString("(d0 mod s0) * 9 + d0 * s0");
  }

  @Test
  void doesNotDivideTwoInexactTermsApart() {
    AffineExpr expr = S0.floorDiv(2).add(S0.mul(2).floorDiv(3)).floorDiv(S0);
    assertThat(expr.simplify(0, 1).evaluate(NONE, new long[] {6})).hasValue(1);
  }

  @Test
  void replacesAndShifts() {
    AffineExpr expr = D0.mod(4).add(D1.mul(S0));
    assertThat(expr.replace(List.of(D1), List.of(AffineExpr.constant(0)))).hasToString("d1 mod 4");
    assertThat(expr.replace(Map.of(D0.mod(4), D0))).hasToString("d0 + d1 * s0");
    assertThat(expr.shiftDims(2, 1).shiftSymbols(1)).hasToString("d0 mod 4 + d3 * s1");
    assertThat(expr.shiftDims(1).usesDim(0)).isFalse();
    assertThat(expr.usesSymbol(0)).isTrue();
  }

  @Test
  void nestsToTheLimitOnAnOrdinaryThread() {
    List<UnaryOperator<AffineExpr>> steps =
        List.of(
            e -> e.add(D1.mul(4)),
            e -> D1.mul(4).add(e),
            e -> e.add(D1).floorDiv(2),
            e -> e.mul(3).add(1).mod(101),
            e -> e.add(D1).ceilDiv(S0));
    long[] dims = {5, 3};
    long[] symbols = {2};
    for (UnaryOperator<AffineExpr> step : steps) {
      AffineExpr deep = nest(step);
      long value = deep.evaluate(dims, symbols).orElseThrow();
      assertThat(deep.depth()).isGreaterThanOrEqualTo(Nesting.LIMIT);
      assertThat(deep).isEqualTo(nest(step));
      assertThat(deep.toString()).contains("d0");
      assertThat(deep.usesDim(0)).isTrue();
      assertThat(deep.shiftDims(1).evaluate(new long[] {0, 5, 3}, symbols)).hasValue(value);
      assertThat(deep.simplify(2, 1).evaluate(dims, symbols)).hasValue(value);
      assertThat(deep.floorDiv(4).evaluate(dims, symbols)).hasValue(Math.floorDiv(value, 4));
      assertThat(deep.mod(4).evaluate(dims, symbols)).hasValue(Math.floorMod(value, 4));
      assertThat(AffineMap.of(2, 1, deep).usedInputs().get(0)).isTrue();
    }
  }

  private static AffineExpr nest(UnaryOperator<AffineExpr> step) {
    AffineExpr expr = D0;
    for (int i = 0; i < Nesting.LIMIT && expr.depth() < Nesting.LIMIT; i++) {
      expr = step.apply(expr);
    }
    return expr;
  }
}
