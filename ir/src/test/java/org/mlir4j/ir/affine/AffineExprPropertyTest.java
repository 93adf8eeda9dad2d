package org.mlir4j.ir.affine;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.affine.AffineExpr.Kind;

/** Compares random expressions with plain arithmetic. A point is d0, d1, s0, s1. */
class AffineExprPropertyTest {
  private final Random random = new Random(22);

  private record Sample(AffineExpr expr, ToLongFunction<long[]> value) {}

  @Test
  void buildingAndSimplifyingKeepTheValue() {
    for (int i = 0; i < 10_000; i++) {
      Sample sample = sample(1 + i % 4);
      AffineExpr simplified = sample.expr.simplify(2, 2);
      for (int j = 0; j < 6; j++) {
        long[] point = point();
        long expected = sample.value.applyAsLong(point);
        assertThat(evaluate(sample.expr, point)).as("%s", sample.expr).hasValue(expected);
        assertThat(evaluate(simplified, point)).as("%s", sample.expr).hasValue(expected);
        assertThat(expected % Math.max(1, sample.expr.largestKnownDivisor())).isZero();
      }
    }
  }

  @Test
  void flatRowsAndTheirLocalsGiveTheValue() {
    for (int i = 0; i < 2_000; i++) {
      AffineFlattener flattener = new AffineFlattener(2, 2);
      assertThat(flattener.flatten(sample(2).expr)).isNotNull();
      Sample sample = sample(3);
      FlatAffineExpr flat = requireNonNull(flattener.flatten(sample.expr));
      long[] columns = Arrays.copyOf(point(), flattener.columnCount());
      int next = 4;
      for (AffineFlattener.Local local : flattener.locals()) {
        columns[next++] =
            switch (local) {
              case AffineFlattener.Quotient q ->
                  Math.floorDiv(dot(q.dividend(), columns), q.divisor());
              case AffineFlattener.SemiAffine s ->
                  apply(s.kind(), dot(s.lhs(), columns), dot(s.rhs(), columns));
            };
      }
      assertThat(dot(flat, columns)).isEqualTo(sample.value.applyAsLong(columns));
    }
  }

  private static long dot(FlatAffineExpr flat, long[] columns) {
    long[] row = flat.toRow();
    long sum = row[columns.length];
    for (int i = 0; i < columns.length; i++) {
      sum += row[i] * columns[i];
    }
    return sum;
  }

  private long[] point() {
    return new long[] {
      random.nextInt(-9, 10), random.nextInt(-9, 10), random.nextInt(1, 6), random.nextInt(1, 6)
    };
  }

  private static OptionalLong evaluate(AffineExpr expr, long[] point) {
    return expr.evaluate(point, new long[] {point[2], point[3]});
  }

  private Sample sample(int depth) {
    if (depth == 0) {
      return random.nextInt(5) == 0 ? constant(random.nextInt(-4, 5)) : input(random.nextInt(4));
    }
    Sample x = sample(depth - 1);
    Sample y = sample(random.nextInt(depth));
    Sample k = random.nextBoolean() ? input(random.nextInt(2, 4)) : constant(random.nextInt(1, 7));
    return switch (random.nextInt(10)) {
      case 0 -> combine(Kind.ADD, x, y);
      case 1 -> difference(y, x);
      case 2 -> combine(Kind.MUL, x, k);
      case 3 -> combine(Kind.MUL, sample(0), x);
      case 4 -> combine(Kind.MOD, x, k);
      case 5 -> combine(Kind.FLOOR_DIV, x, k);
      case 6 -> combine(Kind.CEIL_DIV, x, k);
      case 7 -> difference(combine(Kind.ADD, y, x), roundedDown(x, k));
      case 8 -> combine(Kind.MOD, difference(x, combine(Kind.MOD, x, k)), k);
      default -> combine(Kind.FLOOR_DIV, combine(Kind.ADD, combine(Kind.MUL, x, k), y), k);
    };
  }

  private static Sample roundedDown(Sample x, Sample k) {
    return combine(Kind.MUL, combine(Kind.FLOOR_DIV, x, k), k);
  }

  private static Sample difference(Sample a, Sample b) {
    return combine(Kind.ADD, a, combine(Kind.MUL, b, constant(-1)));
  }

  private static Sample constant(long value) {
    return new Sample(AffineExpr.constant(value), _ -> value);
  }

  private static Sample input(int i) {
    return new Sample(i < 2 ? AffineExpr.dim(i) : AffineExpr.symbol(i - 2), point -> point[i]);
  }

  private static Sample combine(Kind kind, Sample a, Sample b) {
    return new Sample(
        AffineExpr.binary(kind, a.expr, b.expr),
        point -> apply(kind, a.value.applyAsLong(point), b.value.applyAsLong(point)));
  }

  private static long apply(Kind kind, long a, long b) {
    return switch (kind) {
      case ADD -> a + b;
      case MUL -> a * b;
      case MOD -> Math.floorMod(a, b);
      case FLOOR_DIV -> Math.floorDiv(a, b);
      case CEIL_DIV -> -Math.floorDiv(-a, b);
    };
  }
}
