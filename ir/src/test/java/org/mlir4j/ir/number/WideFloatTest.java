package org.mlir4j.ir.number;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mlir4j.ir.number.FloatFormat.F128;
import static org.mlir4j.ir.number.FloatFormat.F16;
import static org.mlir4j.ir.number.FloatFormat.F32;
import static org.mlir4j.ir.number.FloatFormat.F64;
import static org.mlir4j.ir.number.FloatFormat.F80;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WideFloatTest {
  private final Random random = new Random(2);

  @Test
  void halfPrecisionAgreesWithTheJdk() {
    for (int bits = 0; bits < 1 << 16; bits++) {
      assertThat(
              Double.compare(
                  WideFloat.ofBits(F16, bits).doubleValue(), Float.float16ToFloat((short) bits)))
          .isZero();
      float value = Math.scalb(random.nextFloat() - 0.5f, random.nextInt(-28, 20));
      assertThat((short) WideFloat.of(F16, value).longBits())
          .isEqualTo(Float.floatToFloat16(value));
    }
  }

  @Test
  void smallFormatsRoundBetweenNeighboursAsDirected() {
    for (FloatFormat format : FloatFormat.values()) {
      long last = format.width() <= 8 ? WideFloat.largest(format, false).longBits() : 0;
      for (long bits = 0; bits < last; bits++) {
        WideFloat below = WideFloat.ofBits(format, bits);
        WideFloat above = WideFloat.ofBits(format, bits + 1);
        WideFloat tie = WideFloat.of(F128, (below.doubleValue() + above.doubleValue()) / 2);
        assertThat(below.convert(F80).convertExactly(format)).isEqualTo(below);
        assertThat(tie.convertExactly(format)).isNull();
        assertThat(tie.convert(format))
            .isEqualTo(bits % 2 == 0 && format.precision() > 1 ? below : above);
        assertThat(tie.convert(format, Rounding.NEAREST_AWAY)).isEqualTo(above);
        assertThat(tie.convert(format, Rounding.TOWARD_ZERO)).isEqualTo(below);
        assertThat(tie.convert(format, Rounding.TOWARD_POSITIVE)).isEqualTo(above);
        assertThat(tie.negate().convert(format, Rounding.TOWARD_NEGATIVE))
            .isEqualTo(above.negate());
      }
    }
  }

  /** f128 has over twice a double's precision, so its results round on to the processor's. */
  @Test
  void quadArithmeticAgreesWithDoubles() {
    for (int i = 0; i < 5000; i++) {
      double x = next();
      double y = next();
      WideFloat a = WideFloat.of(F128, x);
      WideFloat b = WideFloat.of(F128, y);
      assertValue(a.add(b), x + y);
      assertValue(a.sub(b), x - y);
      assertValue(a.mul(b), x * y);
      assertValue(a.div(b), x / y);
      assertValue(a.remainder(b), x % y);
      assertValue(a.fma(b, WideFloat.of(F128, -(x * y))), Math.fma(x, y, -(x * y)));
      assertValue(a.minimum(b), Math.min(x, y));
      assertValue(a.maximum(b), Math.max(x, y));
      assertValue(a.copySign(b), Math.copySign(x, y));
      assertThat(a.compare(b)).isEqualTo(WideFloat.of(F64, x).compare(WideFloat.of(F64, y)));
    }
  }

  @Test
  void integersAgreeWithDoubles() {
    for (FloatFormat format : List.of(F64, F80, F128)) {
      for (int i = 0; i < 2000; i++) {
        double x = next();
        WideFloat a = WideFloat.of(format, x);
        assertValue(a.roundToIntegral(Rounding.NEAREST_EVEN), Math.rint(x));
        assertValue(a.roundToIntegral(Rounding.TOWARD_NEGATIVE), Math.floor(x));
        assertValue(a.roundToIntegral(Rounding.TOWARD_POSITIVE), Math.ceil(x));
        assertThat(a.toInteger(8, true))
            .isEqualTo(x > -129 && x < 128 ? WideInt.of(8, (long) x) : null);
        assertThat(a.toInteger(8, false))
            .isEqualTo(x > -1 && x < 256 ? WideInt.of(8, (long) x) : null);
        long whole = random.nextLong() >> random.nextInt(64);
        assertValue(WideFloat.fromInteger(format, WideInt.of(64, whole), true), (double) whole);
        assertValue(
            WideFloat.fromInteger(F32, WideInt.of(64, whole), true), (double) (float) whole);
      }
    }
  }

  @Test
  void overflowGivesWhatTheFormatHas() {
    for (FloatFormat format : FloatFormat.values()) {
      WideFloat largest = WideFloat.largest(format, false);
      WideFloat sum = largest.add(largest);
      assertThat(sum.isInfinite()).isEqualTo(format.hasInfinity());
      assertThat(sum.isNaN()).isEqualTo(format.hasNaN() && !format.hasInfinity());
      assertThat(sum.equals(largest)).isEqualTo(!format.hasNaN());
      assertThat(WideFloat.largest(F128, false).convert(format, Rounding.TOWARD_ZERO))
          .isEqualTo(largest);
      assertThat(WideFloat.zero(format, true).isNegativeZero()).isEqualTo(format.hasNegativeZero());
      assertThat(WideFloat.zero(F16, false).convertExactly(format) != null)
          .isEqualTo(format.hasZero());
    }
  }

  @Test
  void nansAreTheSameOnEveryProcessor() {
    WideFloat zero = WideFloat.zero(F32, false);
    WideFloat signalling = WideFloat.ofBits(F32, 0xFF800123L);
    assertThat(zero.div(zero).longBits()).isEqualTo(0x7FC00000L);
    assertThat(zero.sub(signalling).longBits()).isEqualTo(0xFFC00123L);
    assertThat(signalling.convert(F128).convert(F80).convert(F32).longBits())
        .isEqualTo(0xFFC00123L);
    assertThat(signalling.convertExactly(F16)).isNull();
    assertThat(signalling.minNum(zero)).isEqualTo(zero);
  }

  private double next() {
    double magnitude =
        switch (random.nextInt(8)) {
          case 0 ->
              List.of(0.0, Double.POSITIVE_INFINITY, Double.NaN, Double.MIN_VALUE)
                  .get(random.nextInt(4));
          case 1, 2 -> Double.longBitsToDouble(random.nextLong());
          case 3, 4 -> random.nextInt(1100) / 4.0;
          default -> random.nextGaussian();
        };
    return random.nextBoolean() ? magnitude : -magnitude;
  }

  /** Boxed, so that the zeros differ and NaN equals itself. */
  private static void assertValue(WideFloat actual, double expected) {
    assertThat((Object) actual.doubleValue()).isEqualTo(expected);
  }
}
