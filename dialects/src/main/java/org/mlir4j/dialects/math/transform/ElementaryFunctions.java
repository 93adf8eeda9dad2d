package org.mlir4j.dialects.math.transform;

import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.ir.Value;

/** The hyperbolic functions and their inverses, by exp and log. */
final class ElementaryFunctions {
  private ElementaryFunctions() {}

  /** sinh(x) → (exp(x) - exp(-x)) / 2 */
  static Value sinh(Formula f, Value x) {
    return f.mul(f.sub(f.exp(x), f.exp(f.neg(x))), f.of(0.5));
  }

  /** cosh(x) → (exp(x) + exp(-x)) / 2 */
  static Value cosh(Formula f, Value x) {
    return f.mul(f.add(f.exp(x), f.exp(f.neg(x))), f.of(0.5));
  }

  /** tanh(x) → sign(x) * (1 - e) / (1 + e), where e = exp(-2|x|) cannot overflow */
  static Value tanh(Formula f, Value x) {
    Value negative = Arith.uitofp(f.builder(), f.type(), f.test(CmpFPredicate.OLT, x, f.of(0)));
    Value sign = f.add(f.mul(negative, f.of(-2)), f.of(1));
    Value e = f.exp(f.mul(f.mul(sign, x), f.of(-2)));
    return f.mul(sign, f.div(f.sub(f.of(1), e), f.add(e, f.of(1))));
  }

  /** asinh(x) → sign(x) * log(|x| + sqrt(x * x + 1)), in which nothing cancels for a negative x */
  static Value asinh(Formula f, Value x) {
    Value size = f.abs(x);
    return f.copySign(logOfSumWithRoot(f, size, 1), x);
  }

  /** acosh(x) → log(x + sqrt(x * x - 1)) */
  static Value acosh(Formula f, Value x) {
    return logOfSumWithRoot(f, x, -1);
  }

  /**
   * log(x + sqrt(x * x + one)), or log x + log 2 where the one is lost and the square may overflow
   */
  private static Value logOfSumWithRoot(Formula f, Value x, double one) {
    double large = Math.scalb(1.0, Math.ceilDiv(Constants.format(f.type()).precision(), 2) + 1);
    Value isLarge = f.test(CmpFPredicate.OGT, f.abs(x), f.of(large));
    Value log = f.log(f.select(isLarge, x, f.add(x, f.sqrt(f.add(f.mul(x, x), f.of(one))))));
    return f.select(isLarge, f.add(log, f.of(Math.log(2))), log);
  }

  /** atanh(x) → log((1 + x) / (1 - x)) / 2 */
  static Value atanh(Formula f, Value x) {
    return f.mul(f.log(f.div(f.add(x, f.of(1)), f.add(f.neg(x), f.of(1)))), f.of(0.5));
  }
}
