package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.BinaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.Rounding;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;

/** Float ops of every format against {@link WideFloat}, and math functions against known values. */
class FloatOpsTest {
  @ParameterizedTest
  @EnumSource(FloatFormat.class)
  void arithmeticRoundsOnce(FloatFormat format) {
    Map<String, BinaryOperator<WideFloat>> ops = new LinkedHashMap<>();
    ops.put("%r = arith.addf %a, %b : F", WideFloat::add);
    ops.put("%r = arith.mulf %a, %b : F", WideFloat::mul);
    ops.put("%r = arith.divf %a, %b : F", WideFloat::div);
    ops.put("%r = arith.maxnumf %a, %b : F", WideFloat::maxNum);
    ops.put("%r = math.fma %a, %b, %a : F", (a, b) -> a.fma(b, a));
    ops.put("%r = math.round %a : F", (a, _) -> a.roundToIntegral(Rounding.NEAREST_AWAY));
    ops.put(
        "%r = arith.uitofp %x : I to F", (a, _) -> WideFloat.fromInteger(format, a.bits(), false));
    ops.put(
        "%c = arith.cmpf ult, %a, %b : F  %r = arith.select %c, %a, %b : F",
        (a, b) -> a.compare(b) == WideFloat.Order.LESS || a.isNaN() || b.isNaN() ? a : b);
    Random random = new Random(1);
    int width = format.width();
    ops.forEach((body, exact) -> {
      String text =
          "func.func @f(%x: I, %y: I) -> I { %a = arith.bitcast %x : I to F  %b = arith.bitcast %y : I to F  "
              + body
              + "  %z = arith.bitcast %r : F to I  return %z : I }";
      CompiledFunction function =
          Programs.compile(text.replace("I", "i" + width).replace("F", format.keyword()))
              .function("f");
      for (int i = 0; i < 200; i++) {
        WideFloat a = WideFloat.ofBits(format, WideInt.of(width, new BigInteger(width, random)));
        WideFloat b =
            i % 2 == 0
                ? WideFloat.of(format, 1 + random.nextDouble())
                : WideFloat.ofBits(format, WideInt.of(width, new BigInteger(width, random)));
        if (b.isZero() && !format.hasNaN()) {
          continue;
        }
        WideFloat expected = exact.apply(a, b);
        WideFloat actual =
            WideFloat.ofBits(
                format,
                WideInt.of(
                    width,
                    new BigInteger(
                        function
                            .call(a.bits().signedValue(), b.bits().signedValue())
                            .getFirst()
                            .toString())));
        assertThat(expected.isNaN() ? actual.isNaN() : actual.bits().equals(expected.bits()))
            .as("%s of %s, %s gave %s", body, a, b, actual)
            .isTrue();
      }
    });
  }

  @ParameterizedTest
  @CsvSource({
    "erf,0.5,0.5204998778130465",
    "erf,-2,-0.9953222650189527",
    "erfc,1.5,0.033894853524689274",
    "erfc,10,2.088487583762545e-45",
    "asinh,-1e-9,-1e-9",
    "acosh,2,1.3169578969248166",
    "atanh,0.5,0.5493061443340548",
    "log2,10,3.321928094887362",
    "exp2,0.5,1.4142135623730951",
    "rsqrt,4,0.5"
  })
  void mathFunctionsAreAccurate(String name, double argument, double expected) {
    Object result =
        Programs.compile(
                "func.func @f(%x: f64) -> f64 { %r = math." + name + " %x : f64  return %r : f64 }")
            .function("f")
            .call(argument)
            .getFirst();
    assertThat((double) result).isCloseTo(expected, withinPercentage(1e-12));
  }

  @ParameterizedTest
  @CsvSource({
    "'',f16,1.00048828125001,1.0009765625",
    "'',bf16,1.00390625000001,1.0078125",
    "'',f16,1.00048828125,1",
    "upward,f32,1.00000000001,1.00000011920928955078125",
    "toward_zero,f16,-1.9999,-1.9990234375"
  })
  void truncationRoundsOnceInItsMode(String mode, String type, double argument, double expected) {
    String text =
        "func.func @f(%x: f64) -> T { %r = arith.truncf %x "
            + mode
            + " : f64 to T  return %r : T }";
    assertThat(
            ((Number)
                    Programs.compile(text.replace("T", type))
                        .function("f")
                        .call(argument)
                        .getFirst())
                .doubleValue())
        .isEqualTo(expected);
  }
}
