package org.mlir4j.rewrite.range;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;

/**
 * The least and greatest that an integer, or each element of a vector or tensor, can be: read
 * without a sign, and with one.
 */
public record IntegerRange(
    WideInt unsignedMin, WideInt unsignedMax, WideInt signedMin, WideInt signedMax) {
  /**
   * The width that ranges of a type's values have; 0 if they are no integers. An index has 64 bits.
   */
  public static int widthOf(Type type) {
    Type element =
        type instanceof VectorType || type instanceof TensorType
            ? ((ShapedType) type).elementType()
            : type;
    return element instanceof IntegerType integer
        ? integer.bitWidth()
        : element instanceof IndexType ? Long.SIZE : 0;
  }

  /** Every value of a width. */
  public static IntegerRange full(int width) {
    return new IntegerRange(
        WideInt.zero(width),
        WideInt.allOnes(width),
        WideInt.signedMin(width),
        WideInt.signedMax(width));
  }

  /** One value. */
  public static IntegerRange of(WideInt value) {
    return new IntegerRange(value, value, value, value);
  }

  /** From one value to another, both included, in the signed or the unsigned order. */
  public static IntegerRange between(WideInt min, WideInt max, boolean signed) {
    int width = min.width();
    if (min.isNegative() == max.isNegative()) {
      return new IntegerRange(min, max, min, max);
    }
    return signed
        ? new IntegerRange(WideInt.zero(width), WideInt.allOnes(width), min, max)
        : new IntegerRange(min, max, WideInt.signedMin(width), WideInt.signedMax(width));
  }

  /** The number of bits. */
  public int width() {
    return signedMin.width();
  }

  /** The least value in one order. */
  public WideInt min(boolean signed) {
    return signed ? signedMin : unsignedMin;
  }

  /** The greatest value in one order. */
  public WideInt max(boolean signed) {
    return signed ? signedMax : unsignedMax;
  }

  /** The only value, if there is just one. */
  public @Nullable WideInt constant() {
    return unsignedMin.equals(unsignedMax)
        ? unsignedMin
        : signedMin.equals(signedMax) ? signedMin : null;
  }

  /** Whether the sign bit is always clear. */
  public boolean isNonNegative() {
    return !signedMin.isNegative();
  }

  /** Whether every value of the other range is in this one. */
  public boolean contains(IntegerRange other) {
    return unsignedMin.compareUnsigned(other.unsignedMin) <= 0
        && unsignedMax.compareUnsigned(other.unsignedMax) >= 0
        && signedMin.compareSigned(other.signedMin) <= 0
        && signedMax.compareSigned(other.signedMax) >= 0;
  }

  /** The values of either. */
  public IntegerRange union(IntegerRange other) {
    return contains(other)
        ? this
        : new IntegerRange(
            unsignedMin.minUnsigned(other.unsignedMin),
            unsignedMax.maxUnsigned(other.unsignedMax),
            signedMin.minSigned(other.signedMin),
            signedMax.maxSigned(other.signedMax));
  }

  /** Whether a value may be in both. */
  public boolean overlaps(IntegerRange other) {
    return unsignedMin.compareUnsigned(other.unsignedMax) <= 0
        && other.unsignedMin.compareUnsigned(unsignedMax) <= 0
        && signedMin.compareSigned(other.signedMax) <= 0
        && other.signedMin.compareSigned(signedMax) <= 0;
  }

  /** The values of both; this range if there are none. */
  public IntegerRange intersect(IntegerRange other) {
    return !overlaps(other)
        ? this
        : new IntegerRange(
            unsignedMin.maxUnsigned(other.unsignedMin),
            unsignedMax.minUnsigned(other.unsignedMax),
            signedMin.maxSigned(other.signedMin),
            signedMax.minSigned(other.signedMax));
  }

  /** The values truncated, or extended with or without their sign. */
  public IntegerRange resize(int width, boolean signed) {
    if (width == width()) {
      return this;
    }
    return width > width()
        ? between(min(signed).resize(width, signed), max(signed).resize(width, signed), signed)
        : truncate(width, false).intersect(truncate(width, true));
  }

  private IntegerRange truncate(int width, boolean signed) {
    WideInt low = min(signed).truncate(width);
    WideInt high = max(signed).truncate(width);
    boolean wraps =
        max(signed).sub(min(signed)).activeBits() > width
            || (signed ? low.compareSigned(high) : low.compareUnsigned(high)) > 0;
    return wraps ? full(width) : between(low, high, signed);
  }
}
