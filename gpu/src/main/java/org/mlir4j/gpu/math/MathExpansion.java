package org.mlir4j.gpu.math;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.TensorType;

/**
 * Writes a function of floats with arith ops and with {@code math.fma}, {@code sqrt}, {@code absf},
 * {@code floor} and {@code copysign}. The code has no branch, call or memory access, and works on
 * scalars and on vectors of f16, bf16, f32 and f64.
 *
 * <p>Results are within a few units in the last place for all arguments, and special values are
 * those of C. That holds where each op is rounded as IEEE 754 says: the device must fuse {@code
 * fma}, and must not reorder or contract the others. Trigonometric functions use 64-bit integers,
 * and so does everything in f64.
 */
public final class MathExpansion {
  private interface Rule {
    Real apply(Real x, Value last);
  }

  private static final Map<String, Rule> RULES = rules();

  private MathExpansion() {}

  private static Map<String, Rule> rules() {
    Map<String, Rule> rules = new HashMap<>();
    BiConsumer<String, UnaryOperator<Real>> unary =
        (name, formula) -> rules.put("math." + name, (x, _) -> formula.apply(x));
    unary.accept("exp", Exponentials::exp);
    unary.accept("exp2", Exponentials::exp2);
    unary.accept("expm1", Exponentials::expm1);
    unary.accept("sinh", Exponentials::sinh);
    unary.accept("cosh", Exponentials::cosh);
    unary.accept("tanh", Exponentials::tanh);
    unary.accept("log", Logarithms::log);
    unary.accept("log2", Logarithms::log2);
    unary.accept("log10", Logarithms::log10);
    unary.accept("log1p", Logarithms::log1p);
    unary.accept("asinh", Logarithms::asinh);
    unary.accept("acosh", Logarithms::acosh);
    unary.accept("atanh", Logarithms::atanh);
    unary.accept("sin", Trigonometry::sin);
    unary.accept("cos", Trigonometry::cos);
    unary.accept("tan", Trigonometry::tan);
    unary.accept("asin", Trigonometry::asin);
    unary.accept("acos", Trigonometry::acos);
    unary.accept("atan", x -> Trigonometry.atan2(x, x.of(1)));
    unary.accept("erf", ErrorFunctions::erf);
    unary.accept("erfc", ErrorFunctions::erfc);
    unary.accept("cbrt", Powers::cbrt);
    unary.accept("rsqrt", x -> x.of(1).over(x.sqrt()));
    unary.accept("ceil", x -> x.negate().floor().negate());
    unary.accept("trunc", x -> x.abs().floor().withSignOf(x));
    unary.accept("round", Remainders::round);
    unary.accept("roundeven", Remainders::roundEven);
    rules.put("math.atan2", (y, x) -> Trigonometry.atan2(y, y.with(x)));
    rules.put("math.powf", (x, y) -> Powers.pow(x, x.with(y)));
    rules.put("math.fpowi", (x, n) -> Powers.pow(x, new Whole(x.builder(), n)));
    rules.put("arith.remf", (x, y) -> Remainders.remainder(x, x.with(y)));
    return Map.copyOf(rules);
  }

  /**
   * Whether there is an expansion for the ops of a name, such as {@code math.erf} or {@code
   * arith.remf}.
   */
  public static boolean knows(String opName) {
    return RULES.containsKey(opName);
  }

  /**
   * Builds the result of an op; or builds nothing and gives null, if there is no expansion for it
   * or its type.
   */
  public static @Nullable Value expand(Builder builder, Operation op) {
    if (!knows(op.opName())) {
      return null;
    }
    Type type = op.resultAt(0).type();
    return !(type instanceof TensorType)
            && type.elementOrSelf() instanceof FloatType real
            && Set.of(FloatFormat.F16, FloatFormat.BF16, FloatFormat.F32, FloatFormat.F64)
                .contains(real.format())
        ? build(builder, op.opName(), op.allOperands())
        : null;
  }

  /** Builds what an op of a name that it {@link #knows} would give for these operands. */
  public static Value build(Builder builder, String opName, List<Value> operands) {
    Type type = operands.getFirst().type();
    if (type.elementOrSelf().bitWidth() < Float.SIZE) {
      Type wide = type.withElementType(builder.context().f32());
      return Arith.truncf(
          builder,
          type,
          build(
              builder,
              opName,
              operands.stream()
                  .map(each -> each.type() == type ? Arith.extf(builder, wide, each) : each)
                  .toList()));
    }
    Rule rule = RULES.get(opName);
    if (rule == null) {
      throw MlirException.of("'%s' has no expansion", opName);
    }
    return rule.apply(new Real(builder, operands.getFirst()), operands.getLast()).value();
  }
}
