package org.mlir4j.ir.presburger;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/** Small random sets against the list of their points. */
class PresburgerTest {
  private static final int REACH = 4;

  private final Random random = new Random(1);

  private record Sample(Polyhedron set, List<long[]> points) {}

  private static List<long[]> box(int dimensions) {
    return dimensions == 0
        ? List.of(new long[0])
        : box(dimensions - 1).stream()
            .flatMap(head ->
                LongStream.rangeClosed(-REACH, REACH)
                    .mapToObj(last ->
                        LongStream.concat(Arrays.stream(head), LongStream.of(last)).toArray()))
            .toList();
  }

  private static BigInteger value(Linear row, long[] point) {
    return row.substitute(i -> Linear.constant(point[i])).constantTerm();
  }

  private Linear row(int dimensions, int most) {
    return IntStream.range(0, dimensions)
        .mapToObj(i -> Linear.variable(i).times(random.nextInt(-most, most + 1)))
        .reduce(Linear.constant(random.nextInt(-8, 13)), Linear::plus);
  }

  private Sample sample(int dimensions) {
    Polyhedron.Builder builder = Polyhedron.builder(dimensions);
    Polyhedron.coordinates(0, dimensions)
        .forEach(
            x -> builder.atLeast(x, Linear.constant(-REACH)).atLeast(Linear.constant(REACH), x));
    List<long[]> points = new ArrayList<>(box(dimensions));
    for (int left = random.nextInt(1, 5); left > 0; left--) {
      Linear row = row(dimensions, 6);
      BigInteger modulus = BigInteger.valueOf(random.nextInt(2, 5));
      switch (random.nextInt(8)) {
        case 0 -> {
          builder.equal(row, Linear.ZERO);
          points.removeIf(point -> value(row, point).signum() != 0);
        }
        case 1 -> {
          builder.equal(row, builder.hidden().times(modulus));
          points.removeIf(point -> value(row, point).mod(modulus).signum() != 0);
        }
        default -> {
          builder.atLeast(row.times(Long.MAX_VALUE), Linear.ZERO);
          points.removeIf(point -> value(row, point).signum() < 0);
        }
      }
    }
    return new Sample(builder.build(), points);
  }

  private static boolean has(List<long[]> points, long[] wanted) {
    return points.stream()
        .anyMatch(point -> Arrays.equals(point, 0, wanted.length, wanted, 0, wanted.length));
  }

  @Test
  void emptinessAndBounds() {
    int empty = 0;
    for (int round = 0; round < 600; round++) {
      Sample sample = sample(3);
      Linear goal = row(3, 3);
      empty += sample.points.isEmpty() ? 1 : 0;
      assertThat(sample.set.isEmpty()).as("%s", sample.set).isEqualTo(sample.points.isEmpty());
      assertThat(sample.set.min(goal))
          .isEqualTo(
              sample.points.stream()
                  .map(point -> value(goal, point))
                  .reduce(BigInteger::min)
                  .orElse(null));
      assertThat(sample.set.max(goal))
          .isEqualTo(
              sample.points.stream()
                  .map(point -> value(goal, point))
                  .reduce(BigInteger::max)
                  .orElse(null));
    }
    assertThat(empty).isBetween(10, 300);
  }

  @Test
  void projectionsAndTheirDifferences() {
    for (int round = 0; round < 60; round++) {
      Sample a = sample(3);
      Sample b = sample(3);
      PresburgerSet first = PresburgerSet.of(a.set).image(Polyhedron.coordinates(0, 2));
      PresburgerSet second = PresburgerSet.of(b.set).image(Polyhedron.coordinates(0, 2));
      PresburgerSet difference = first.subtract(second);
      PresburgerSet both = first.intersect(second);
      Polyhedron relaxed = first.parts().getFirst().relaxed();
      for (long[] point : box(2)) {
        assertThat(first.contains(point)).isEqualTo(has(a.points, point));
        assertThat(difference.contains(point))
            .isEqualTo(has(a.points, point) && !has(b.points, point));
        assertThat(both.contains(point)).isEqualTo(has(a.points, point) && has(b.points, point));
        assertThat(relaxed.contains(point) || !has(a.points, point)).isTrue();
      }
    }
  }

  @Test
  void relationsComposeAndInvert() {
    PresburgerRelation half =
        PresburgerRelation.of(AffineMap.of(1, 0, AffineExpr.dim(0).floorDiv(2)));
    PresburgerRelation quarter =
        PresburgerRelation.of(AffineMap.of(1, 0, AffineExpr.dim(0).floorDiv(4)));
    PresburgerSet evens =
        PresburgerRelation.of(AffineMap.of(1, 0, AffineExpr.dim(0).mul(2))).range();
    assertThat(half.then(half).pairs().hasSamePoints(quarter.pairs())).isTrue();
    assertThat(half.pairs().isSubsetOf(quarter.pairs())).isFalse();
    assertThat(half.domain().complement().isEmpty()).isTrue();
    assertThat(LongStream.range(-2, 6).filter(x -> half.inverse().apply(evens).contains(x)))
        .containsExactly(0L, 1L, 4L, 5L);
  }

  @Test
  void nothingOverflows() {
    Linear x = Linear.variable(0);
    Linear y = Linear.variable(1);
    Polyhedron steep =
        Polyhedron.builder(2)
            .equal(y, x.times(Long.MAX_VALUE).times(Long.MAX_VALUE))
            .atLeast(y, Linear.constant(1))
            .build();
    assertThat(steep.min(y)).isEqualTo(BigInteger.valueOf(Long.MAX_VALUE).pow(2));
    assertThat(steep.max(y)).isNull();
  }
}
