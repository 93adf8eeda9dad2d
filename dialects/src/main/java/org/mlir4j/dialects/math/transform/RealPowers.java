package org.mlir4j.dialects.math.transform;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.math.MathDialect;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;

/**
 * Powers of real numbers, by products where the exponent is a known integer, and otherwise by exp
 * and log.
 */
final class RealPowers {
  private RealPowers() {}

  /** x ** y */
  static Value ofReal(Formula f, Value x, Value y) {
    double exponent =
        scalarOf(y) instanceof FloatAttr real && Constants.format(y.type()).width() <= Double.SIZE
            ? real.value().doubleValue()
            : Double.NaN;
    if (exponent == Math.rint(exponent) && exponent >= -2 && exponent <= 3) {
      return product(f, x, WideInt.of(Long.SIZE, (long) exponent));
    }
    if (Math.abs(exponent) == 0.5) {
      return exponent > 0 ? f.sqrt(x) : f.rsqrt(x);
    }
    Value whole = isWhole(f, y);
    Value power = general(f, x, y, f.and(whole, f.not(isWhole(f, f.mul(y, f.of(0.5))))));
    Value negative =
        f.and(
            f.test(CmpFPredicate.OLT, x, f.of(0)),
            f.test(CmpFPredicate.OGT, x, f.of(Double.NEGATIVE_INFINITY)));
    return f.select(f.and(negative, f.not(whole)), f.of(Double.NaN), power);
  }

  /** x ** n */
  static Value ofInteger(Formula f, Value x, Value n) {
    if (scalarOf(n) instanceof IntegerAttr exponent) {
      return product(f, x, exponent.value());
    }
    Builder b = f.builder();
    Value odd = Arith.cmpi(b, CmpIPredicate.NE, Arith.andi(b, n, f.integer(n, 1)), f.integer(n, 0));
    return general(f, x, Arith.sitofp(b, f.type(), n), odd);
  }

  private static Value isWhole(Formula f, Value y) {
    return f.test(CmpFPredicate.OEQ, MathDialect.floor(f.builder(), y), y);
  }

  /**
   * exp(y * log|x|), with the sign of x for an odd y, and 1 where the product is zero times
   * infinity
   */
  private static Value general(Formula f, Value x, Value y, Value odd) {
    Value base = f.abs(x);
    Value magnitude =
        f.select(f.or(f.is(y, 0), f.is(base, 1)), f.of(1), f.exp(f.mul(y, f.log(base))));
    return f.select(odd, f.copySign(magnitude, x), magnitude);
  }

  /** By repeated squaring. */
  private static Value product(Formula f, Value x, WideInt exponent) {
    WideInt count = exponent.abs();
    Value result = null;
    Value square = x;
    for (int bit = 0; bit < count.activeBits(); bit++) {
      square = bit == 0 ? x : f.mul(square, square);
      if (count.bit(bit)) {
        result = result == null ? square : f.mul(square, result);
      }
    }
    return result == null ? f.of(1) : exponent.isNegative() ? f.div(f.of(1), result) : result;
  }

  private static @Nullable Attribute scalarOf(Value value) {
    return value.constant() instanceof DenseElementsAttr dense && dense.isSplat()
        ? dense.elementAt(0)
        : value.constant();
  }
}
