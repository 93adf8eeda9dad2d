package org.mlir4j.rewrite.range;

import static java.util.Objects.requireNonNull;
import static org.mlir4j.rewrite.range.IntegerRange.between;
import static org.mlir4j.rewrite.range.IntegerRange.full;

import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.number.WideInt;

/** What integer operations do to ranges. Each result holds wherever the operation is defined. */
public enum RangeArithmetic {
  ADD,
  SUB,
  MUL,
  SHIFT_LEFT,
  SHIFT_RIGHT_SIGNED,
  SHIFT_RIGHT_UNSIGNED,
  DIVIDE_SIGNED,
  DIVIDE_UNSIGNED,
  CEIL_DIVIDE_SIGNED,
  CEIL_DIVIDE_UNSIGNED,
  FLOOR_DIVIDE,
  REMAINDER_SIGNED,
  REMAINDER_UNSIGNED,
  MIN_SIGNED,
  MIN_UNSIGNED,
  MAX_SIGNED,
  MAX_UNSIGNED,
  AND,
  OR,
  XOR;

  /** The range of the result, which may wrap around. */
  public IntegerRange apply(IntegerRange a, IntegerRange b) {
    return apply(a, b, false, false);
  }

  /**
   * The range of a result that is promised not to wrap as a signed number, as an unsigned one, or
   * both.
   */
  public IntegerRange apply(
      IntegerRange a, IntegerRange b, boolean noSignedWrap, boolean noUnsignedWrap) {
    return switch (this) {
      case ADD, SUB, MUL, SHIFT_LEFT ->
          wrapping(a, b, false, noUnsignedWrap).intersect(wrapping(a, b, true, noSignedWrap));
      case SHIFT_RIGHT_SIGNED -> shift(a, b, true, WideInt::shiftRightSigned);
      case SHIFT_RIGHT_UNSIGNED -> shift(a, b, false, WideInt::shiftRightUnsigned);
      case DIVIDE_SIGNED -> signedQuotient(a, b, WideInt::divideSigned);
      case CEIL_DIVIDE_SIGNED -> signedQuotient(a, b, WideInt::ceilDivideSigned);
      case FLOOR_DIVIDE -> signedQuotient(a, b, WideInt::floorDivide);
      case DIVIDE_UNSIGNED -> unsignedQuotient(a, b, WideInt::divideUnsigned);
      case CEIL_DIVIDE_UNSIGNED -> unsignedQuotient(a, b, WideInt::ceilDivideUnsigned);
      case REMAINDER_SIGNED -> signedRemainder(a, b);
      case REMAINDER_UNSIGNED -> unsignedRemainder(a, b);
      case MIN_SIGNED -> rising(a, b, true, WideInt::minSigned);
      case MIN_UNSIGNED -> rising(a, b, false, WideInt::minUnsigned);
      case MAX_SIGNED -> rising(a, b, true, WideInt::maxSigned);
      case MAX_UNSIGNED -> rising(a, b, false, WideInt::maxUnsigned);
      case AND -> rising(byBits(a), byBits(b), false, WideInt::and);
      case OR -> rising(byBits(a), byBits(b), false, WideInt::or);
      case XOR ->
          withFreeBits(a.unsignedMin().xor(b.unsignedMin()), varyingBits(a).or(varyingBits(b)));
    };
  }

  /** For an operation that never falls when an operand rises. */
  private static IntegerRange rising(
      IntegerRange a, IntegerRange b, boolean signed, BinaryOperator<WideInt> f) {
    return between(
        f.apply(a.min(signed), b.min(signed)), f.apply(a.max(signed), b.max(signed)), signed);
  }

  /** For an operation whose extremes are at those of its operands. Null from it means any value. */
  private static IntegerRange corners(
      IntegerRange a,
      WideInt least,
      WideInt most,
      boolean signed,
      BiFunction<WideInt, WideInt, @Nullable WideInt> f) {
    WideInt min = null;
    WideInt max = null;
    for (int i = 0; i < 4; i++) {
      WideInt corner = f.apply(i < 2 ? a.min(signed) : a.max(signed), i % 2 == 0 ? least : most);
      if (corner == null) {
        return full(a.width());
      }
      min = min == null ? corner : signed ? min.minSigned(corner) : min.minUnsigned(corner);
      max = max == null ? corner : signed ? max.maxSigned(corner) : max.maxUnsigned(corner);
    }
    return between(requireNonNull(min), requireNonNull(max), signed);
  }

  private IntegerRange wrapping(IntegerRange a, IntegerRange b, boolean signed, boolean saturates) {
    boolean signedRhs = signed && this != SHIFT_LEFT;
    return corners(
        a,
        b.min(signedRhs),
        b.max(signedRhs),
        signed,
        (x, y) -> {
          WideInt exact = exact(x, y, signed);
          return exact != null || !saturates ? exact : limit(x, y, signed);
        });
  }

  /** The result, or null if it does not fit. */
  private @Nullable WideInt exact(WideInt x, WideInt y, boolean signed) {
    return switch (this) {
      case ADD -> (signed ? x.addOverflowsSigned(y) : x.addOverflowsUnsigned(y)) ? null : x.add(y);
      case SUB -> (signed ? x.subOverflowsSigned(y) : x.subOverflowsUnsigned(y)) ? null : x.sub(y);
      case MUL -> (signed ? x.mulOverflowsSigned(y) : x.mulOverflowsUnsigned(y)) ? null : x.mul(y);
      default -> {
        int count = y.unsignedValueAtMost(x.width());
        boolean fits =
            count < x.width()
                && (signed ? x.significantBits() : x.activeBits()) + count <= x.width();
        yield x.isZero() ? x : fits ? x.shiftLeft(count) : null;
      }
    };
  }

  /** The end of the type that a result which does not fit lies beyond. */
  private WideInt limit(WideInt x, WideInt y, boolean signed) {
    if (!signed) {
      return this == SUB ? WideInt.zero(x.width()) : WideInt.allOnes(x.width());
    }
    return x.isNegative() != (this == MUL && y.isNegative())
        ? WideInt.signedMin(x.width())
        : WideInt.signedMax(x.width());
  }

  private static IntegerRange shift(
      IntegerRange a, IntegerRange b, boolean signed, BiFunction<WideInt, Integer, WideInt> f) {
    int width = a.width();
    return corners(
        a,
        b.unsignedMin(),
        b.unsignedMax(),
        signed,
        (x, y) ->
            y.unsignedValueAtMost(width) < width ? f.apply(x, y.unsignedValueAtMost(width)) : null);
  }

  private static boolean hasOneSign(IntegerRange range) {
    return range.signedMin().isPositive() || range.signedMax().isNegative();
  }

  private static IntegerRange signedQuotient(
      IntegerRange a, IntegerRange b, BinaryOperator<WideInt> f) {
    return hasOneSign(b)
        ? corners(
            a,
            b.signedMin(),
            b.signedMax(),
            true,
            (x, y) -> x.divideOverflowsSigned(y) ? null : f.apply(x, y))
        : full(a.width());
  }

  private static IntegerRange unsignedQuotient(
      IntegerRange a, IntegerRange b, BiFunction<WideInt, WideInt, @Nullable WideInt> f) {
    return b.unsignedMax().isZero()
        ? full(a.width())
        : corners(
            a, b.unsignedMin().maxUnsigned(WideInt.one(a.width())), b.unsignedMax(), false, f);
  }

  private static IntegerRange unsignedRemainder(IntegerRange a, IntegerRange b) {
    IntegerRange within = withinOnePeriod(a, b, false);
    return within != null
        ? within
        : between(
            WideInt.zero(a.width()),
            b.unsignedMax().sub(WideInt.one(a.width())).minUnsigned(a.unsignedMax()),
            false);
  }

  private static IntegerRange signedRemainder(IntegerRange a, IntegerRange b) {
    if (!hasOneSign(b)) {
      return full(a.width());
    }
    IntegerRange within = withinOnePeriod(a, b, true);
    WideInt zero = WideInt.zero(a.width());
    WideInt most = b.signedMin().abs().maxUnsigned(b.signedMax().abs()).sub(WideInt.one(a.width()));
    return within != null
        ? within
        : between(
            a.isNonNegative() ? zero : most.negate(),
            a.signedMax().isPositive() ? most : zero,
            true);
  }

  /** The remainders by a constant, if all dividends give one quotient. */
  private static @Nullable IntegerRange withinOnePeriod(
      IntegerRange a, IntegerRange b, boolean signed) {
    WideInt divisor = b.constant();
    if (divisor == null || divisor.isZero() || (signed && divisor.isAllOnes())) {
      return null;
    }
    WideInt quotient =
        signed ? a.signedMin().divideSigned(divisor) : a.unsignedMin().divideUnsigned(divisor);
    WideInt last =
        signed ? a.signedMax().divideSigned(divisor) : a.unsignedMax().divideUnsigned(divisor);
    WideInt base = quotient.mul(divisor);
    return quotient.equals(last)
        ? between(a.min(signed).sub(base), a.max(signed).sub(base), signed)
        : null;
  }

  /** The bits below the prefix that all values share. */
  private static WideInt varyingBits(IntegerRange range) {
    int shared = range.unsignedMin().xor(range.unsignedMax()).leadingZeros();
    return shared == range.width()
        ? WideInt.zero(shared)
        : WideInt.allOnes(range.width()).shiftRightUnsigned(shared);
  }

  private static IntegerRange byBits(IntegerRange range) {
    return withFreeBits(range.unsignedMin(), varyingBits(range));
  }

  private static IntegerRange withFreeBits(WideInt value, WideInt free) {
    return between(value.and(free.not()), value.or(free), false);
  }
}
