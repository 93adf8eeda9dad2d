package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

/** Expanded math ops give what the ops themselves give. */
class MathExpansionTest {
  private static final double[] EDGES = {
    0,
    0.25,
    Math.nextDown(0.5f),
    0.5,
    1,
    1.5,
    2,
    2.5,
    3,
    3.5,
    8388607.5,
    8388609,
    1e30,
    Double.POSITIVE_INFINITY,
    Double.NaN
  };

  private static double[] signed(double... values) {
    return Arrays.stream(values).flatMap(x -> DoubleStream.of(x, -x)).toArray();
  }

  /** The op as it is, and expanded. */
  private static List<Program> both(String op, String arguments, String use, String type) {
    String text =
        "func.func @f(%s) -> %s { %%r = math.%s %s\nreturn %%r : %s }"
            .formatted(arguments, type, op, use, type);
    ModuleOp module = Context.create().parse(text);
    Pipeline.parse("math-expand-ops").run(module);
    assertThat(module.toString()).doesNotContain("math." + op + " ");
    return List.of(Programs.compile(text), Jit.compile(module));
  }

  private static void agree(List<Program> programs, double tolerance, Object... arguments) {
    double expected =
        ((Number) programs.getFirst().function("f").call(arguments).getFirst()).doubleValue();
    double actual =
        ((Number) programs.getLast().function("f").call(arguments).getFirst()).doubleValue();
    if (Double.compare(expected, actual) != 0) {
      assertThat(Math.abs(actual / expected - 1))
          .as("%s for %s at %s", actual, expected, Arrays.toString(arguments))
          .isLessThan(tolerance);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ceil,f32",
    "ceil,f64",
    "ceil,f16",
    "round,f32",
    "roundeven,f32",
    "roundeven,f64",
    "roundeven,f16",
    "roundeven,bf16"
  })
  void roundsExactly(String op, String type) {
    List<Program> programs = both(op, "%x: " + type, "%x : " + type, type);
    DoubleStream.concat(
            Arrays.stream(signed(EDGES)),
            new Random(1).ints(200, -4000, 4000).mapToDouble(i -> i / 4.0))
        .forEach(x -> agree(programs, 0, x));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"sinh", "cosh", "tanh", "asinh", "acosh", "atanh", "exp2", "rsqrt", "tan"})
  void isClose(String op) {
    List<Program> programs = both(op, "%x: f64", "%x : f64", "f64");
    for (double x : signed(0.1, 0.75, 1, 1.5, 20, 300)) {
      agree(programs, 1e-12, x);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "asinh,f16,1e-2",
    "asinh,f32,1e-6",
    "asinh,f64,1e-12",
    "acosh,f16,1e-2",
    "acosh,f32,1e-6",
    "acosh,f64,1e-12"
  })
  void isCloseWhereTheSquareOverflows(String op, String type, double tolerance) {
    List<Program> programs = both(op, "%x: " + type, "%x : " + type, type);
    for (double x : signed(300, 6e4, 3e38, 1e308, Double.POSITIVE_INFINITY, Double.NaN)) {
      agree(programs, tolerance, x);
    }
  }

  @Test
  void powersOfNegativeNumbersAndOfZero() {
    List<Program> real = both("powf", "%x: f64, %y: f64", "%x, %y : f64", "f64");
    List<Program> whole = both("fpowi", "%x: f64, %n: i32", "%x, %n : f64, i32", "f64");
    double[] values = signed(0, 0.5, 1, 2, 3, Double.POSITIVE_INFINITY, Double.NaN);
    for (double x : values) {
      for (double y : values) {
        agree(real, 1e-12, x, y);
      }
      for (int n = -4; n <= 4; n++) {
        agree(whole, 1e-12, x, n);
      }
    }
  }

  @Test
  void clampsBetweenItsBounds() {
    List<Program> programs =
        both("clampf", "%x: f32, %a: f32, %b: f32", "%x to [%a, %b] : f32", "f32");
    for (double x : signed(EDGES)) {
      agree(programs, 0, x, -1.0, 2.0);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 24, 32})
  void countsLeadingZeros(int width) {
    List<Program> programs = both("ctlz", "%x: i" + width, "%x : i" + width, "i" + width);
    for (int bit = 0; bit < width; bit++) {
      agree(programs, 0, 1L << bit);
      agree(programs, 0, (1L << bit) - 1);
    }
  }
}
