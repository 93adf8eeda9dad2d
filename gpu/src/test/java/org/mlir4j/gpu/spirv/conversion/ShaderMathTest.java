package org.mlir4j.gpu.spirv.conversion;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.builtin.ModuleOp;

/** Evaluates the formulas in f32, with Java's functions for GLSL's. */
class ShaderMathTest {
  private static final float[] SPECIAL = {
    0f,
    -0f,
    1,
    -1,
    2,
    -3,
    0.5f,
    -0.5f,
    1e-10f,
    -1e-10f,
    1e20f,
    Float.POSITIVE_INFINITY,
    Float.NEGATIVE_INFINITY,
    Float.NaN
  };
  private final Context context = Context.create();

  @Test
  void unaryFunctions() {
    check("log1p %x", (x, _) -> Math.log1p(x));
    check("expm1 %x", (x, _) -> Math.expm1(x));
    check("tanh %x", (x, _) -> Math.tanh(x));
    check("cbrt %x", (x, _) -> Math.cbrt(x));
    check("erf %x", (x, _) -> erf(x));
  }

  @Test
  void binaryFunctions() {
    check("atan2 %x, %y", Math::atan2);
    check(
        "powf %x, %y", (x, y) -> x == 1 || (x == -1 && Double.isInfinite(y)) ? 1 : Math.pow(x, y));
  }

  /** Simpson's rule. */
  private static double erf(double x) {
    double step = Math.clamp(x, -6, 6) / 600;
    return IntStream.rangeClosed(0, 600)
            .mapToDouble(i -> (i % 600 == 0 ? 1 : 2 + i % 2 * 2) * Math.exp(-Math.pow(i * step, 2)))
            .sum()
        * step
        / 3
        * 2
        / Math.sqrt(Math.PI);
  }

  private void check(String call, DoubleBinaryOperator exact) {
    ModuleOp module =
        context.parse(
            "func.func @f(%x: f32, %y: f32) -> f32 { %r = math."
                + call
                + " : f32 return %r : f32 }");
    SpirvConversion.at(module, SpirvOptions.DEFAULT).withAll().conversion().full(module);
    Block body = module.body().ops().getFirst().regionAt(0).entry();
    Random random = new Random(1);
    for (int i = 0, special = SPECIAL.length * SPECIAL.length; i < special + 300; i++) {
      float x = i < special ? SPECIAL[i / SPECIAL.length] : random.nextFloat(-4, 4);
      float y = i < special ? SPECIAL[i % SPECIAL.length] : random.nextFloat(-4, 4);
      float expected = (float) exact.applyAsDouble(x, y);
      assertEquals(
          expected,
          evaluate(body, x, y),
          Float.isFinite(expected) ? 2e-6f * Math.abs(expected) : 0,
          call + " of " + x + ", " + y);
    }
  }

  /** Values are their bits. */
  private static float evaluate(Block body, float x, float y) {
    Map<Value, Integer> bits =
        new HashMap<>(
            Map.of(
                body.argument(0),
                Float.floatToRawIntBits(x),
                body.argument(1),
                Float.floatToRawIntBits(y)));
    for (Operation op : body) {
      if (op.resultCount() == 1) {
        bits.put(
            op.resultAt(0), apply(op, op.allOperands().stream().mapToInt(bits::get).toArray()));
      }
    }
    return Float.intBitsToFloat(bits.get(body.terminator().operandAt(0)));
  }

  private static int apply(Operation op, int[] in) {
    double[] real = Arrays.stream(in).mapToDouble(Float::intBitsToFloat).toArray();
    String name = op.opName().substring("spirv.".length());
    return switch (name) {
      case "Constant" ->
          op.attribute("value") instanceof FloatAttr number
              ? (int) number.value().longBits()
              : (int) ((IntegerAttr) op.attribute("value")).longValue();
      case "Bitcast" -> in[0];
      case "BitwiseAnd", "LogicalAnd" -> in[0] & in[1];
      case "BitwiseOr", "LogicalOr" -> in[0] | in[1];
      case "Select" -> in[0] != 0 ? in[1] : in[2];
      case "IsNan" -> Double.isNaN(real[0]) ? 1 : 0;
      case "FOrdEqual" -> real[0] == real[1] ? 1 : 0;
      case "FUnordNotEqual" -> real[0] != real[1] ? 1 : 0;
      case "FOrdLessThan" -> real[0] < real[1] ? 1 : 0;
      case "FOrdGreaterThan" -> real[0] > real[1] ? 1 : 0;
      default -> Float.floatToRawIntBits((float) apply(name, real));
    };
  }

  private static double apply(String name, double[] in) {
    return switch (name) {
      case "FAdd" -> in[0] + in[1];
      case "FSub" -> in[0] - in[1];
      case "FMul" -> in[0] * in[1];
      case "FDiv" -> in[0] / in[1];
      case "FNegate" -> -in[0];
      case "GL.Fma" -> in[0] * in[1] + in[2];
      case "GL.FAbs" -> Math.abs(in[0]);
      case "GL.Floor" -> Math.floor(in[0]);
      case "GL.Exp" -> Math.exp(in[0]);
      case "GL.Log" -> Math.log(in[0]);
      case "GL.Tanh" -> Math.tanh(in[0]);
      case "GL.Atan" -> Math.atan(in[0]);
      case "GL.Pow" -> Math.pow(in[0], in[1]);
      default -> throw new AssertionError(name);
    };
  }
}
