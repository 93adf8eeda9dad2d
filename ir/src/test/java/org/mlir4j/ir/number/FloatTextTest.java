package org.mlir4j.ir.number;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mlir4j.ir.number.FloatFormat.F128;
import static org.mlir4j.ir.number.FloatFormat.F16;
import static org.mlir4j.ir.number.FloatFormat.F32;
import static org.mlir4j.ir.number.FloatFormat.F64;
import static org.mlir4j.ir.number.FloatFormat.F80;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FloatTextTest {
  private final Random random = new Random(3);

  @Test
  void printsEachForm() {
    assertThat(WideFloat.of(F32, -0.0)).hasToString("-0.000000e+00");
    assertThat(WideFloat.of(F32, 1.1)).hasToString("1.100000e+00");
    assertThat(WideFloat.of(F32, 0.7)).hasToString("0.699999988");
    assertThat(WideFloat.of(F32, 1234567.5)).hasToString("1234567.5");
    assertThat(WideFloat.of(F32, 1234567)).hasToString("0x4996B438");
    assertThat(WideFloat.of(F32, 0.0012345678)).hasToString("0.00123456784");
    assertThat(WideFloat.of(F32, 0.00012345678)).hasToString("1.23456775E-4");
    assertThat(WideFloat.of(F64, 1.2345678e11)).hasToString("1.2345678E+11");
    assertThat(WideFloat.of(F64, Double.MIN_VALUE)).hasToString("4.940660e-324");
    assertThat(WideFloat.of(F16, 0.1)).hasToString("9.997550e-02");
    assertThat(WideFloat.of(F80, 0.1)).hasToString("0.100000000000000005551");
    assertThat(WideFloat.infinity(F80, true)).hasToString("0xFFFF8000000000000000");
  }

  @Test
  void printedTextReadsBack() {
    for (FloatFormat format : FloatFormat.values()) {
      for (int i = 0; i < (format.isNarrow() ? 2000 : 50); i++) {
        WideFloat value = next(format).abs();
        String text = value.toString();
        assertThat(
                text.startsWith("0x")
                    ? WideFloat.ofBits(
                        format, WideInt.of(128, new BigInteger(text.substring(2), 16)))
                    : parse(format, text))
            .isEqualTo(value);
      }
    }
  }

  @Test
  void fastPrintingAgreesWithExactPrinting() {
    byte[] out = new byte[FloatText.MAX_LENGTH];
    for (FloatFormat format : List.of(F16, F32, F64)) {
      for (int i = 0; i < 5000; i++) {
        WideFloat value = next(format).abs();
        int end =
            value.isFinite()
                ? DecimalWriter.writeExactly(value, out, 0)
                : DecimalWriter.NOT_WRITTEN;
        assertThat(value.toString()).startsWith(end < 0 ? "0x" : new String(out, 0, end, UTF_8));
      }
    }
  }

  @Test
  void parsingAgreesWithTheJdk() {
    for (int i = 0; i < 20_000; i++) {
      int range = random.nextBoolean() ? 30 : 360;
      assertParses(
          new BigInteger(random.nextInt(40), random)
              + "."
              + new BigInteger(random.nextInt(50), random)
              + "e"
              + random.nextInt(-range, range));
    }
    for (String text :
        List.of(
            "0.",
            "0.0e999999999999999999999",
            "1.E+99999999999999999999",
            "1.0e-99999999999",
            "2.4703282292062328e-324",
            "1.7976931348623159e308")) {
      assertParses(text);
    }
  }

  @Test
  void parsingBreaksTiesByTheLastDigit() {
    for (int i = 0; i < 1000; i++) {
      double below =
          Math.scalb(
              random.nextDouble(),
              i % 2 == 0 ? random.nextInt(50, 66) : random.nextInt(-1070, 1020));
      BigDecimal tie =
          new BigDecimal(below).add(new BigDecimal(Math.ulp(below)).divide(BigDecimal.TWO));
      assertParses(tie.toPlainString());
      assertParses(tie.add(tie.ulp().movePointLeft(i % 200 == 0 ? 13_000 : 1)).toPlainString());
    }
  }

  @Test
  void wideFormatsKeepWhatADoubleWouldLose() {
    for (FloatFormat format : List.of(F80, F128)) {
      assertThat(parse(format, "0.1"))
          .isEqualTo(WideFloat.of(format, 1).div(WideFloat.of(format, 10)));
      assertThat(parse(format, "1.0e4000"))
          .hasToString(parse(format, "10.0e3999").toString())
          .matches(WideFloat::isNormal);
      assertThat(parse(format, "1.0e99999999").isInfinite()).isTrue();
    }
  }

  private WideFloat next(FloatFormat format) {
    return switch (random.nextInt(3)) {
      case 0 -> WideFloat.ofBits(format, WideInt.of(128, new BigInteger(128, random)));
      case 1 -> WideFloat.of(format, random.nextGaussian());
      default -> parse(format, random.nextInt(1000) + ".0e" + random.nextInt(-30, 30));
    };
  }

  private static void assertParses(String text) {
    assertThat(parse(F64, text).doubleValue()).as(text).isEqualTo(Double.parseDouble(text));
  }

  private static WideFloat parse(FloatFormat format, String text) {
    return FloatText.parse(format, ("(" + text + "9").getBytes(UTF_8), 1, text.length() + 1);
  }
}
