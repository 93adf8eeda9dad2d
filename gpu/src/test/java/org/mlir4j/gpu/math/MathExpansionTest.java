package org.mlir4j.gpu.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.jvm.Jit;
import org.mlir4j.jvm.Program;
import org.mlir4j.rewrite.Rewriter;

/** Runs each expansion on the JVM, and compares it with a reference over the whole range. */
class MathExpansionTest {
  private static final int SAMPLES = Integer.getInteger("samples", 2000);
  private static final double[] SPECIAL = {
    0,
    1,
    0.5,
    1.5,
    2,
    2.5,
    3,
    10,
    27,
    1000,
    Math.PI,
    Math.PI / 2,
    88.7,
    89.4,
    103.9,
    709.7,
    710.4,
    745,
    0x1p24,
    0x1p53,
    0x1.6ac5b262ca1ffp849,
    16367173 * 0x1p72,
    Float.MIN_VALUE,
    Float.MAX_VALUE,
    Double.MIN_VALUE,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NaN
  };

  /** A compiled function of two arguments, of which it may ignore the second. */
  public interface Compiled {
    double apply(double x, double y);
  }

  private record Case(String op, int arity, int ulps, DoubleBinaryOperator reference) {}

  private static Case unary(String name, int ulps, DoubleUnaryOperator reference) {
    return new Case("math." + name, 1, ulps, (x, _) -> reference.applyAsDouble(x));
  }

  private static final List<Case> CASES =
      List.of(
          unary("exp", 2, StrictMath::exp),
          unary("exp2", 2, x -> StrictMath.pow(2, x)),
          unary("expm1", 2, StrictMath::expm1),
          unary("sinh", 3, StrictMath::sinh),
          unary("cosh", 3, StrictMath::cosh),
          unary("tanh", 3, StrictMath::tanh),
          unary("log", 2, StrictMath::log),
          unary("log2", 3, x -> StrictMath.log(x) / Math.log(2)),
          unary("log10", 2, StrictMath::log10),
          unary("log1p", 2, StrictMath::log1p),
          unary("asinh", 3, MathExpansionTest::asinh),
          unary("acosh", 3, MathExpansionTest::acosh),
          unary(
              "atanh",
              3,
              x ->
                  x == 0 || Math.abs(x) < 1e-20
                      ? x
                      : (StrictMath.log1p(x) - StrictMath.log1p(-x)) / 2),
          unary("sin", 3, StrictMath::sin),
          unary("cos", 3, StrictMath::cos),
          unary("tan", 4, StrictMath::tan),
          unary("asin", 3, StrictMath::asin),
          unary("acos", 3, StrictMath::acos),
          unary("atan", 3, StrictMath::atan),
          unary("erf", 3, MathExpansionTest::erf),
          unary("erfc", 5, MathExpansionTest::erfc),
          unary("cbrt", 1, StrictMath::cbrt),
          unary("rsqrt", 2, x -> 1 / Math.sqrt(x)),
          unary("ceil", 0, Math::ceil),
          unary("trunc", 0, x -> x < 0 ? Math.ceil(x) : Math.floor(x)),
          unary("roundeven", 0, Math::rint),
          unary(
              "round",
              0,
              x -> Math.abs(x) < 0x1p52 ? Math.copySign((double) Math.round(Math.abs(x)), x) : x),
          new Case("math.atan2", 2, 3, StrictMath::atan2),
          new Case("arith.remf", 2, 0, (x, y) -> x % y),
          new Case(
              "math.powf",
              2,
              3,
              (x, y) -> x == 1 || (x == -1 && Double.isInfinite(y)) ? 1 : StrictMath.pow(x, y)),
          new Case("math.fpowi", 2, 3, (x, y) -> StrictMath.pow(x, (int) y)));

  @TestFactory
  Stream<DynamicTest> isAccurate() {
    Context context = Context.create();
    ModuleOp module = context.parse("module {}");
    List<FloatType> types = List.of(context.f32(), context.f64());
    types.forEach(type -> CASES.forEach(each -> define(module, each, type)));
    Program program = Jit.compile(module);
    return types.stream()
        .flatMap(type ->
            CASES.stream()
                .map(each ->
                    DynamicTest.dynamicTest(
                        each.op + type,
                        () ->
                            check(
                                each,
                                type.bitWidth() == Float.SIZE,
                                program.function(name(each, type)).bind(Compiled.class)))));
  }

  @Test
  void vectorsAndHalvesAreExpandedToo() {
    ModuleOp module =
        Context.create()
            .parse(
                """
                func.func @f(%x: f64, %y: f64) -> f64 {
                  %pair = vector.from_elements %x, %y : vector<2xf64>
                  %halves = arith.truncf %pair : vector<2xf64> to vector<2xf16>
                  %sines = math.sin %halves : vector<2xf16>
                  %powers = math.powf %halves, %sines : vector<2xf16>
                  %last = vector.extract %powers[1] : f16 from vector<2xf16>
                  %wide = arith.extf %last : f16 to f64
                  %kept = math.sqrt %wide : f64
                  return %kept : f64
                }\
                """);
    Rewriter rewriter = new Rewriter(module.context());
    for (Operation op : module.findAll(FuncOp.class).getFirst().regionAt(0).entry().ops()) {
      rewriter.replaceIfPresent(op, MathExpansion.expand(rewriter.insertBefore(op), op));
    }
    assertThat(module.toString()).doesNotContain("math.sin", "math.powf").contains("math.sqrt");
    assertThat(Jit.compile(module).function("f").bind(Compiled.class).apply(1, 2))
        .isBetween(1.369, 1.372);
  }

  private static String name(Case function, Type type) {
    return function.op.replace('.', '_') + type;
  }

  private static void define(ModuleOp module, Case function, FloatType type) {
    Type f64 = module.context().f64();
    Func.function(
        module,
        name(function, type),
        List.of(f64, f64),
        List.of(f64),
        (builder, arguments) -> {
          List<Value> operands =
              new ArrayList<>(
                  arguments.stream()
                      .limit(function.arity)
                      .map(each -> type == f64 ? each : Arith.truncf(builder, type, each))
                      .toList());
          if (function.op.equals("math.fpowi")) {
            operands.set(1, Arith.fptosi(builder, module.context().i32(), arguments.get(1)));
          }
          Value result = MathExpansion.build(builder, function.op, operands);
          return List.of(type == f64 ? result : Arith.extf(builder, f64, result));
        });
  }

  private static void check(Case function, boolean single, Compiled compiled) {
    for (double x : SPECIAL) {
      for (double y : function.arity == 1 ? new double[] {0} : SPECIAL) {
        for (int signs = 0; signs < 2 * function.arity; signs++) {
          check(function, single, compiled, signs % 2 == 0 ? x : -x, signs < 2 ? y : -y);
        }
      }
    }
    Random random = new Random(1);
    for (int i = function.op.startsWith("math.erf") ? SAMPLES * 9 / 10 : 0; i < SAMPLES; i++) {
      double x = sample(random, single);
      // Powers are finite only for some exponents.
      double y =
          function.op.contains("pow") && i % 2 == 0
              ? random.nextDouble(-1, 1) * (single ? 100 : 740) / Math.log(Math.abs(x))
              : sample(random, single);
      // StrictMath.pow loses digits for exponents beyond 2³¹.
      check(
          function,
          single,
          compiled,
          x,
          function.op.contains("pow") && !single ? Math.clamp(y, -2e9, 2e9) : y);
    }
  }

  private static double sample(Random random, boolean single) {
    return switch (random.nextInt(5)) {
      case 0 ->
          single
              ? Float.intBitsToFloat(random.nextInt())
              : Double.longBitsToDouble(random.nextLong());
      case 1 -> 1 + Math.scalb(random.nextDouble(-1, 1), -random.nextInt(single ? 24 : 53));
      case 2 -> random.nextDouble(-2, 2);
      default -> Math.scalb(random.nextDouble(-1, 1), random.nextInt(-8, 11));
    };
  }

  private static void check(
      Case function, boolean single, Compiled compiled, double first, double second) {
    double x = single ? (float) first : first;
    double y = function.op.equals("math.fpowi") ? (int) second : single ? (float) second : second;
    double exact = function.reference.applyAsDouble(x, y);
    double expected = single ? (float) exact : exact;
    double actual = compiled.apply(x, y);
    double ulp = single ? Math.ulp((float) expected) : Math.ulp(expected);
    boolean isClose =
        Double.isFinite(expected)
            && Math.abs(actual - expected) <= function.ulps * ulp
            && Math.copySign(1, actual) == Math.copySign(1, expected);
    assertThat(isClose || Double.compare(actual, expected) == 0)
        .as("%s(%s, %s) is %s, not %s", function.op, x, y, expected, actual)
        .isTrue();
  }

  private static double asinh(double x) {
    double a = Math.abs(x);
    return Math.copySign(
        a > 1e9
            ? StrictMath.log(a) + Math.log(2)
            : StrictMath.log1p(a + a * a / (1 + StrictMath.hypot(1, a))),
        x);
  }

  private static double acosh(double x) {
    return x < 1
        ? Double.NaN
        : x > 1e9
            ? StrictMath.log(x) + Math.log(2)
            : StrictMath.log1p(x - 1 + Math.sqrt((x - 1) * (x + 1)));
  }

  private static final MathContext DIGITS = new MathContext(32);
  private static final BigDecimal ROOT_PI = new BigDecimal("1.7724538509055160272981674833411452");

  private static double erf(double x) {
    return x == 0 || !(Math.abs(x) < 3)
        ? Math.copySign(1 - erfc(Math.abs(x)), x)
        : series(x).doubleValue();
  }

  /** Far from zero, by a continued fraction. */
  private static double erfc(double x) {
    if (Math.abs(x) < 3) {
      return BigDecimal.ONE.subtract(series(x)).doubleValue();
    }
    if (!(x > 0 && x < 28)) {
      return x < 0 ? 2 - erfc(-x) : x > 0 ? 0 : x;
    }
    double fraction = x;
    for (int n = 80; n > 0; n--) {
      fraction = x + n / 2.0 / fraction;
    }
    BigDecimal half = new BigDecimal(StrictMath.exp(-x * x / 2));
    BigDecimal correction = BigDecimal.ONE.subtract(new BigDecimal(Math.fma(x, x, -(x * x))));
    return half.multiply(half)
        .multiply(correction)
        .divide(ROOT_PI.multiply(new BigDecimal(fraction)), DIGITS)
        .doubleValue();
  }

  private static BigDecimal series(double x) {
    BigDecimal power = new BigDecimal(x, DIGITS);
    BigDecimal step = power.multiply(power, DIGITS).negate();
    BigDecimal sum = power;
    for (int n = 1; n < 70; n++) {
      power = power.multiply(step).divide(BigDecimal.valueOf(n), DIGITS);
      sum = sum.add(power.divide(BigDecimal.valueOf(2L * n + 1), DIGITS), DIGITS);
    }
    return sum.multiply(BigDecimal.TWO).divide(ROOT_PI, DIGITS);
  }
}
