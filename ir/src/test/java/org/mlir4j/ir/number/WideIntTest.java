package org.mlir4j.ir.number;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class WideIntTest {
  private static final int[] WIDTHS = {1, 2, 7, 8, 31, 32, 33, 63, 64, 65, 100, 128, 200};

  private final Random random = new Random(1);

  @Test
  void arithmeticWrapsTheExactResult() {
    forPairs((a, b) -> {
      BigInteger x = a.signedValue();
      BigInteger y = b.signedValue();
      assertWraps(a.add(b), x.add(y));
      assertWraps(a.sub(b), x.subtract(y));
      assertWraps(a.mul(b), x.multiply(y));
      assertWraps(a.and(b), x.and(y));
      assertWraps(a.or(b), x.or(y));
      assertWraps(a.xor(b), x.xor(y));
      assertWraps(a.not(), x.not());
      assertWraps(a.abs(), x.abs());
      assertWraps(a.multiplyHighSigned(b), x.multiply(y).shiftRight(a.width()));
      assertWraps(
          a.multiplyHighUnsigned(b),
          a.unsignedValue().multiply(b.unsignedValue()).shiftRight(a.width()));
      assertWraps(a.minSigned(b), x.min(y));
      assertWraps(a.maxUnsigned(b), a.unsignedValue().max(b.unsignedValue()));
    });
  }

  @Test
  void divisionRoundsAsNamed() {
    forPairs((a, b) -> {
      if (b.isZero()) {
        assertThatThrownBy(() -> a.divideUnsigned(b)).isInstanceOf(ArithmeticException.class);
        return;
      }
      assertWraps(a.divideSigned(b), quotient(a, b, true, RoundingMode.DOWN));
      assertWraps(a.floorDivide(b), quotient(a, b, true, RoundingMode.FLOOR));
      assertWraps(a.ceilDivideSigned(b), quotient(a, b, true, RoundingMode.CEILING));
      assertWraps(a.divideUnsigned(b), quotient(a, b, false, RoundingMode.DOWN));
      assertWraps(a.ceilDivideUnsigned(b), quotient(a, b, false, RoundingMode.CEILING));
      assertWraps(a.remainderSigned(b), a.signedValue().remainder(b.signedValue()));
      assertWraps(a.remainderUnsigned(b), a.unsignedValue().mod(b.unsignedValue()));
    });
  }

  @Test
  void overflowMeansTheResultIsNotExact() {
    forPairs((a, b) -> {
      for (boolean signed : new boolean[] {true, false}) {
        BigInteger x = a.value(signed);
        BigInteger y = b.value(signed);
        assertThat(signed ? a.addOverflowsSigned(b) : a.addOverflowsUnsigned(b))
            .isNotEqualTo(a.add(b).value(signed).equals(x.add(y)));
        assertThat(signed ? a.subOverflowsSigned(b) : a.subOverflowsUnsigned(b))
            .isNotEqualTo(a.sub(b).value(signed).equals(x.subtract(y)));
        assertThat(signed ? a.mulOverflowsSigned(b) : a.mulOverflowsUnsigned(b))
            .isNotEqualTo(a.mul(b).value(signed).equals(x.multiply(y)));
      }
    });
  }

  @Test
  void bitsShiftCountAndResize() {
    forPairs((a, _) -> {
      int width = a.width();
      int amount = random.nextInt(width + 70);
      BigInteger unsigned = a.unsignedValue();
      assertWraps(a.shiftLeft(amount), unsigned.shiftLeft(amount));
      assertWraps(a.shiftRightUnsigned(amount), unsigned.shiftRight(amount));
      assertWraps(a.shiftRightSigned(amount), a.signedValue().shiftRight(amount));
      assertWraps(a.resize(amount, true), a.signedValue());
      assertWraps(a.resize(amount, false), unsigned);
      assertThat(a.bitCount()).isEqualTo(unsigned.bitCount());
      assertThat(a.leadingZeros()).isEqualTo(width - unsigned.bitLength());
      assertThat(a.trailingZeros()).isEqualTo(unsigned.setBit(width).getLowestSetBit());
      assertThat(a.isOne()).isEqualTo(unsigned.equals(BigInteger.ONE));
      assertThat(a.isSignedMin()).isEqualTo(unsigned.equals(BigInteger.TWO.pow(width - 1)));
      assertThat(a.unsignedValueAtMost(99))
          .isEqualTo(unsigned.min(BigInteger.valueOf(99)).intValue());
      assertThat(a.toString(false)).isEqualTo(unsigned.toString());
      ByteBuffer buffer = ByteBuffer.allocate(3 + Math.ceilDiv(width, 8));
      a.write(buffer, 3);
      assertThat(WideInt.read(buffer, 3, width)).isEqualTo(a).hasSameHashCodeAs(a);
    });
  }

  @Test
  void bytesAreLittleEndianWithZeroPadding() {
    ByteBuffer buffer = ByteBuffer.allocate(2);
    WideInt.of(12, -2).write(buffer, 0);
    assertThat(buffer.array()).containsExactly(0xFE, 0x0F);
  }

  @Test
  void widthsRunFromZeroToTheLimit() {
    assertThat(WideInt.signedMax(0)).isEqualTo(WideInt.of(0, 5));
    assertThat(WideInt.allOnes(WideInt.MAX_WIDTH).bitCount()).isEqualTo(WideInt.MAX_WIDTH);
    assertThatThrownBy(() -> WideInt.zero(WideInt.MAX_WIDTH + 1))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> WideInt.one(8).add(WideInt.one(9))).hasMessageContaining("8 and 9");
  }

  private void forPairs(BiConsumer<WideInt, WideInt> check) {
    for (int width : WIDTHS) {
      for (int i = 0; i < 200; i++) {
        check.accept(next(width), next(width));
      }
    }
  }

  private WideInt next(int width) {
    WideInt value =
        switch (random.nextInt(4)) {
          case 0 -> WideInt.signedMin(width);
          case 1 -> WideInt.of(width, random.nextInt(2));
          default -> WideInt.of(width, new BigInteger(random.nextInt(width + 9), random));
        };
    return random.nextBoolean() ? value : value.not();
  }

  private static BigInteger quotient(WideInt a, WideInt b, boolean signed, RoundingMode mode) {
    return new BigDecimal(a.value(signed))
        .divide(new BigDecimal(b.value(signed)), 0, mode)
        .toBigInteger();
  }

  private static void assertWraps(WideInt actual, BigInteger exact) {
    assertThat(actual.unsignedValue()).isEqualTo(exact.mod(BigInteger.TWO.pow(actual.width())));
  }
}
