package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.Rounding;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** Compares an integer itself where a float made from it is compared with a constant. */
final class ConvertedComparison {
  private ConvertedComparison() {}

  /** float(x) ∘ c → x ∘ integer(c), or true or false */
  @Canonicalize
  static @Nullable Value compareInteger(CmpFOp op, Rewriter rewriter) {
    if (!(op.lhs().definingOp() instanceof IntegerToFloatOp source
            && op.rhs().constant() instanceof FloatAttr constant)
        || roundingMatters(source, constant.value())) {
      return null;
    }
    WideFloat c = constant.value();
    CmpIPredicate test = op.predicate().onIntegers();
    if (test == null) {
      return truth(rewriter, op.predicate().holds(WideFloat.Order.EQUAL));
    }
    int width = source.from().bitWidth();
    boolean signed = source.isSigned();
    if (c.compare(
            WideFloat.fromInteger(
                c.format(), signed ? WideInt.signedMax(width) : WideInt.allOnes(width), signed))
        == WideFloat.Order.GREATER) {
      return truth(rewriter, test.holdsForOrder(-1));
    }
    if (c.compare(
            WideFloat.fromInteger(
                c.format(), signed ? WideInt.signedMin(width) : WideInt.zero(width), signed))
        == WideFloat.Order.LESS) {
      return truth(rewriter, test.holdsForOrder(1));
    }
    WideInt whole = c.toInteger(width, signed);
    if (whole == null) {
      return null;
    }
    if (!c.roundToIntegral(Rounding.TOWARD_ZERO).equals(c)) {
      if (test.isEquality()) {
        return truth(rewriter, test == CmpIPredicate.NE);
      }
      CmpIPredicate below = c.isNegative() ? CmpIPredicate.SLT : CmpIPredicate.SLE;
      test = test.holdsForOrder(-1) ? below : below.inverse();
    }
    return Arith.cmpi(
        rewriter,
        signed ? test : test.unsigned(),
        source.in(),
        Arith.constantInt(rewriter, source.from(), whole));
  }

  /** Whether the conversion can round an integer onto the constant, or past it. */
  private static boolean roundingMatters(IntegerToFloatOp source, WideFloat c) {
    FloatFormat format = c.format();
    if (c.isNaN() || !format.hasInfinity()) {
      return true;
    }
    if (source.isExact()) {
      return false;
    }
    if (c.isInfinite()) {
      return format.maxExponent() < source.magnitudeBits();
    }
    int exponent = Math.getExponent(c.convert(FloatFormat.F64, Rounding.TOWARD_ZERO).doubleValue());
    return exponent >= format.precision()
        && Math.min(exponent, format.maxExponent()) <= source.magnitudeBits();
  }

  private static Value truth(Builder builder, boolean value) {
    return Arith.constant(builder, IntegerAttr.ofBool(builder.context(), value));
  }
}
