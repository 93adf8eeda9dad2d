package org.mlir4j.dialects.math.transform;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.PatternPass;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.math.ClampFOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Writes math ops with arith ops and with simpler math ops. */
@PassDef("math-expand-ops")
public record MathExpandOps(
    @Option("The ops to expand, such as tanh; all by default") List<String> ops)
    implements PatternPass {
  /**
   * Builds the value of an op whose result has a static shape, or gives null and builds nothing.
   */
  private interface Expansion {
    @Nullable Value build(Formula f, Operation op);
  }

  @Override
  public PatternSet buildPatterns() {
    Map<String, Expansion> all = new TreeMap<>();
    all.put("sinh", unary(ElementaryFunctions::sinh));
    all.put("cosh", unary(ElementaryFunctions::cosh));
    all.put("tanh", unary(ElementaryFunctions::tanh));
    all.put("asinh", unary(ElementaryFunctions::asinh));
    all.put("acosh", unary(ElementaryFunctions::acosh));
    all.put("atanh", unary(ElementaryFunctions::atanh));
    all.put("exp2", unary((f, x) -> f.exp(f.mul(x, f.of(Math.log(2))))));
    all.put("rsqrt", unary((f, x) -> f.div(f.of(1), f.sqrt(x))));
    all.put("tan", unary((f, x) -> f.div(f.sin(x), f.cos(x))));
    all.put("fma", (f, op) -> f.add(f.mul(op.operandAt(0), op.operandAt(1)), op.operandAt(2)));
    all.put("clampf", (f, op) -> clamp(f, (ClampFOp) op));
    all.put("powf", (f, op) -> RealPowers.ofReal(f, op.operandAt(0), op.operandAt(1)));
    all.put("fpowi", (f, op) -> RealPowers.ofInteger(f, op.operandAt(0), op.operandAt(1)));
    all.put("ceil", (f, op) -> Roundings.ceil(f, op.operandAt(0)));
    all.put("round", (f, op) -> Roundings.round(f, op.operandAt(0)));
    all.put("roundeven", (f, op) -> Roundings.roundEven(f, op.operandAt(0)));
    all.put("ctlz", (f, op) -> leadingZeros(f, op.operandAt(0)));
    PatternSet patterns = new PatternSet();
    all.forEach((name, expansion) -> {
      boolean needsConstants = !Set.of("tan", "fma", "clampf").contains(name);
      if (ops.isEmpty() || ops.contains(name)) {
        patterns.add(
            "math." + name,
            (Operation op, Rewriter rewriter) -> {
              Type type = op.resultAt(0).type();
              return (!needsConstants || Constants.existFor(type))
                  && rewriter.replaceIfPresent(
                      op, expansion.build(new Formula(rewriter, type, Set.of()), op));
            });
      }
    });
    return patterns;
  }

  private static Expansion unary(BiFunction<Formula, Value, Value> formula) {
    return (f, op) -> formula.apply(f, op.operandAt(0));
  }

  /** clamp(x, low, high) → max(min(x, high), low) */
  private static Value clamp(Formula strict, ClampFOp op) {
    Formula f = new Formula(strict.builder(), strict.type(), op.fastmath());
    return f.max(f.min(op.value(), op.max()), op.min());
  }

  /** ctlz(x) → a binary search for the highest bit that is set */
  private static @Nullable Value leadingZeros(Formula f, Value x) {
    if (!(x.type().elementOrSelf() instanceof IntegerType integer) || integer.bitWidth() == 0) {
      return null;
    }
    Builder b = f.builder();
    int width = integer.bitWidth();
    Value rest = x;
    Value count = f.integer(x, 0);
    for (int step = Integer.highestOneBit(width - 1); step > 0; step /= 2) {
      Value clear =
          Arith.cmpi(
              b,
              CmpIPredicate.ULE,
              rest,
              Arith.constantInt(b, x.type(), WideInt.allOnes(width).shiftRightUnsigned(step)));
      Value more = Arith.addi(b, count, f.integer(x, step));
      rest = f.select(clear, Arith.shli(b, rest, f.integer(x, step)), rest);
      count = f.select(clear, more, count);
    }
    return f.select(
        Arith.cmpi(b, CmpIPredicate.EQ, x, f.integer(x, 0)), f.integer(x, width), count);
  }
}
