package org.mlir4j.rewrite.range;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mlir4j.ir.number.WideInt;

/** Every result of four-bit operands lies in the range that the table gives. */
class RangeArithmeticTest {
  private static final int WIDTH = 4;

  private static IntegerRange randomRange(Random random) {
    IntegerRange range = IntegerRange.of(WideInt.of(WIDTH, random.nextInt(16)));
    for (int n = random.nextInt(3); n > 0; n--) {
      range = range.union(IntegerRange.of(WideInt.of(WIDTH, random.nextInt(16))));
    }
    return range;
  }

  private static List<WideInt> members(IntegerRange range) {
    return IntStream.range(0, 16)
        .mapToObj(i -> WideInt.of(WIDTH, i))
        .filter(x -> range.contains(IntegerRange.of(x)))
        .toList();
  }

  /** The exact result; null where there is none. */
  private static @Nullable Long evaluate(RangeArithmetic op, WideInt a, WideInt b, boolean signed) {
    boolean withSign =
        op.name().endsWith("_SIGNED")
            || op == RangeArithmetic.FLOOR_DIVIDE
            || (signed && !op.name().endsWith("UNSIGNED"));
    long x = a.value(withSign).longValue();
    long y = b.value(withSign).longValue();
    boolean divides = y != 0 && !(x == -8 && y == -1);
    boolean shifts = y >= 0 && y < WIDTH;
    return switch (op) {
      case ADD -> x + y;
      case SUB -> x - y;
      case MUL -> x * y;
      case SHIFT_LEFT -> shifts ? x << y : null;
      case SHIFT_RIGHT_SIGNED, SHIFT_RIGHT_UNSIGNED -> shifts ? x >> y : null;
      case DIVIDE_SIGNED, DIVIDE_UNSIGNED -> divides ? x / y : null;
      case CEIL_DIVIDE_SIGNED, CEIL_DIVIDE_UNSIGNED -> divides ? Math.ceilDiv(x, y) : null;
      case FLOOR_DIVIDE -> divides ? Math.floorDiv(x, y) : null;
      case REMAINDER_SIGNED, REMAINDER_UNSIGNED -> y != 0 ? x % y : null;
      case MIN_SIGNED, MIN_UNSIGNED -> Math.min(x, y);
      case MAX_SIGNED, MAX_UNSIGNED -> Math.max(x, y);
      case AND -> x & y;
      case OR -> x | y;
      case XOR -> x ^ y;
    };
  }

  @ParameterizedTest
  @EnumSource(RangeArithmetic.class)
  void holdsEveryResult(RangeArithmetic op) {
    Random random = new Random(1);
    int narrow = 0;
    for (int round = 0; round < 1500; round++) {
      IntegerRange a = randomRange(random);
      IntegerRange b = randomRange(random);
      boolean nsw = random.nextBoolean();
      boolean nuw = random.nextBoolean();
      IntegerRange result = op.apply(a, b, nsw, nuw);
      narrow += result.equals(IntegerRange.full(WIDTH)) ? 0 : 1;
      for (WideInt x : members(a)) {
        for (WideInt y : members(b)) {
          Long signed = evaluate(op, x, y, true);
          Long unsigned = evaluate(op, x, y, false);
          if (signed != null
              && unsigned != null
              && (!nsw || (signed >= -8 && signed < 8))
              && (!nuw || (unsigned >= 0 && unsigned < 16))
              && !result.contains(IntegerRange.of(WideInt.of(WIDTH, signed)))) {
            throw new AssertionError(
                "%s of %s and %s gives %s, without %s".formatted(op, a, b, result, signed));
          }
        }
      }
    }
    assertThat(narrow).isGreaterThan(100);
  }

  @Test
  void resizingHoldsEveryValue() {
    Random random = new Random(2);
    for (int round = 0; round < 1000; round++) {
      IntegerRange range = randomRange(random);
      int width = 1 + random.nextInt(6);
      boolean signed = random.nextBoolean();
      assertThat(members(range))
          .allMatch(
              x -> range.resize(width, signed).contains(IntegerRange.of(x.resize(width, signed))));
    }
  }
}
