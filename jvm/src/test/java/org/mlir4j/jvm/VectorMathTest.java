package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.runtime.NdArray;

/**
 * A math op gives in vector lanes what it gives on one number: the same bits, or within so many
 * units in the last place.
 */
class VectorMathTest {
  private static final double[] EDGES = {
    0,
    0.5,
    Math.nextDown(0.5f),
    Math.nextDown(0.5),
    1,
    1.5,
    2.5,
    8,
    127,
    128,
    149,
    1023,
    1074,
    0x1p23 - 0.5,
    0x1p23 + 1,
    0x1p52 - 0.5,
    0x1p52 + 1,
    Float.MIN_VALUE,
    Double.MIN_VALUE,
    Float.MAX_VALUE,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NaN
  };

  @ParameterizedTest
  @CsvSource({
    "floor %x, 0",
    "ceil %x, 0",
    "trunc %x, 0",
    "round %x, 0",
    "roundeven %x, 0",
    "'copysign %x, %y', 0",
    "'powf %x, %y', 2",
    "erf %x, 3",
    "tanh %x, 3",
    "exp2 %x, 3",
    "log2 %x, 3"
  })
  void agrees(String op, int ulps) {
    double[] values =
        DoubleStream.concat(Arrays.stream(EDGES), new Random(1).doubles(17, 0, 40))
            .flatMap(value -> DoubleStream.of(value, -value))
            .toArray();
    double[] x =
        IntStream.range(0, values.length * values.length)
            .mapToDouble(i -> values[i / values.length])
            .toArray();
    double[] y = IntStream.range(0, x.length).mapToDouble(i -> values[i % values.length]).toArray();
    for (boolean single : new boolean[] {true, false}) {
      ModuleOp module =
          Context.create()
              .parse(
                  """
                  func.func @f(%%a: tensor<?xf64>, %%b: tensor<?xf64>) -> tensor<?xf64> {
                    %%c = linalg.map ins(%%a, %%b : tensor<?xf64>, tensor<?xf64>) outs(%%a : tensor<?xf64>) (%%p: f64, %%q: f64, %%unused: f64) {
                      %%x = arith.%2$s %%p : f64 to %1$s
                      %%y = arith.%2$s %%q : f64 to %1$s
                      %%z = math.%4$s : %1$s
                      %%r = arith.%3$s %%z : %1$s to f64
                      linalg.yield %%r : f64
                    }
                    return %%c : tensor<?xf64>
                  }\
                  """
                      .formatted(
                          single ? "f32" : "f64",
                          single ? "truncf" : "bitcast",
                          single ? "extf" : "bitcast",
                          op));
      double[] expected = results(module, false, x, y);
      double[] actual = results(module, true, x, y);
      for (int i = 0; i < x.length; i++) {
        double allowed =
            Double.isFinite(expected[i])
                ? ulps * (single ? Math.ulp((float) expected[i]) : Math.ulp(expected[i]))
                : 0;
        assertThat(
                Double.compare(actual[i], expected[i]) == 0
                    || Math.abs(actual[i] - expected[i]) < allowed)
            .as("%s of %s and %s is %s, not %s", op, x[i], y[i], expected[i], actual[i])
            .isTrue();
      }
    }
  }

  @Test
  void tanhOfFloatsKeepsItsBound() {
    float[] x = new float[1 << 16];
    for (int i = 0; i < x.length; i++) {
      x[i] = (float) Math.pow(2, 4 - 20.0 * i / x.length);
    }
    float[] y = new float[x.length];
    Programs.compile(
"""
func.func @f(%x: memref<?xf32>, %y: memref<?xf32>) {
  linalg.tanh ins(%x : memref<?xf32>) outs(%y : memref<?xf32>)
  return
}\
""")
        .function("f")
        .call(x, y);
    assertThat(
            IntStream.range(0, x.length)
                .mapToDouble(
                    i -> Math.abs(y[i] - Math.tanh(x[i])) / Math.ulp((float) Math.tanh(x[i])))
                .max()
                .orElseThrow())
        .isLessThan(2.5);
  }

  private static double[] results(ModuleOp module, boolean scheduled, double[] x, double[] y) {
    return (double[])
        ((NdArray)
                Jit.compile(module, JitOptions.standard().scheduled(scheduled))
                    .function("f")
                    .call(x, y)
                    .getFirst())
            .toArray();
  }
}
