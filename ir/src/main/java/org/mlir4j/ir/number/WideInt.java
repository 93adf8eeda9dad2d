package org.mlir4j.ir.number;

import java.io.Serializable;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable two's-complement integer of a fixed width. It has no signedness of its own: the
 * operations that depend on one come in both kinds.
 *
 * <p>Arithmetic wraps. Operands of different widths throw {@link IllegalArgumentException}, and a
 * zero divisor throws {@link ArithmeticException}.
 */
public final class WideInt implements Serializable {
  private static final long serialVersionUID = 1;

  /** The greatest width, in bits. */
  public static final int MAX_WIDTH = (1 << 24) - 1;

  private final int width;

  /** The low 64 bits of the signed value. */
  private final long low;

  /** The signed value, when the width is over 64. */
  private final @Nullable BigInteger big;

  private WideInt(int width, long low, @Nullable BigInteger big) {
    if (width < 0 || width > MAX_WIDTH) {
      throw new IllegalArgumentException("integer width " + width + " is not in 0.." + MAX_WIDTH);
    }
    this.width = width;
    this.low = low;
    this.big = big;
  }

  /** The value, sign-extended or wrapped to the width. */
  public static WideInt of(int width, long value) {
    if (width > Long.SIZE) {
      return new WideInt(width, value, BigInteger.valueOf(value));
    }
    return new WideInt(width, width == 0 ? 0 : value << -width >> -width, null);
  }

  /** The value, wrapped to the width. */
  public static WideInt of(int width, BigInteger value) {
    if (width <= Long.SIZE) {
      return of(width, value.longValue());
    }
    BigInteger wrapped = value;
    if (value.bitLength() >= width) {
      BigInteger mask = powerOfTwo(width).subtract(BigInteger.ONE);
      wrapped = value.testBit(width - 1) ? value.or(mask.not()) : value.and(mask);
    }
    return new WideInt(width, wrapped.longValue(), wrapped);
  }

  /** The value, zero-extended or wrapped to the width. */
  public static WideInt ofUnsigned(int width, long value) {
    return width <= Long.SIZE ? of(width, value) : of(Long.SIZE, value).zeroExtend(width);
  }

  public static WideInt zero(int width) {
    return of(width, 0);
  }

  public static WideInt one(int width) {
    return of(width, 1);
  }

  public static WideInt allOnes(int width) {
    return of(width, -1);
  }

  public static WideInt signedMin(int width) {
    return allOnes(width).shiftLeft(width - 1);
  }

  public static WideInt signedMax(int width) {
    return signedMin(width).not();
  }

  /** Reads {@code ceil(width / 8)} little-endian bytes, without moving the buffer's position. */
  public static WideInt read(ByteBuffer buffer, int byteOffset, int width) {
    int size = (width + 7) >> 3;
    if (size > Long.BYTES) {
      byte[] bigEndian = new byte[size];
      for (int i = 0; i < size; i++) {
        bigEndian[size - 1 - i] = buffer.get(byteOffset + i);
      }
      return of(width, new BigInteger(bigEndian));
    }
    long value = 0;
    for (int i = 0; i < size; i++) {
      value |= (buffer.get(byteOffset + i) & 0xFFL) << (8 * i);
    }
    return of(width, value);
  }

  /** Writes what {@link #read} reads. The bits that pad the last byte are zero. */
  public void write(ByteBuffer buffer, int byteOffset) {
    int size = (width + 7) >> 3;
    if (big == null) {
      long value = unsignedLongValue();
      for (int i = 0; i < size; i++) {
        buffer.put(byteOffset + i, (byte) (value >>> (8 * i)));
      }
      return;
    }
    byte[] bigEndian = unsignedValue().toByteArray();
    for (int i = 0; i < size; i++) {
      buffer.put(byteOffset + i, i < bigEndian.length ? bigEndian[bigEndian.length - 1 - i] : 0);
    }
  }

  public int width() {
    return width;
  }

  /** The low 64 bits, sign-extended if there are fewer. */
  public long longValue() {
    return low;
  }

  /** The low 64 bits, zero-extended if there are fewer. */
  public long unsignedLongValue() {
    return width >= Long.SIZE ? low : low & ((1L << width) - 1);
  }

  /** Whether {@link #longValue} is the whole signed value. */
  public boolean fitsLong() {
    return big == null || big.bitLength() < Long.SIZE;
  }

  public BigInteger signedValue() {
    return big == null ? BigInteger.valueOf(low) : big;
  }

  public BigInteger unsignedValue() {
    return isNegative() ? signedValue().add(powerOfTwo(width)) : signedValue();
  }

  /** The value, read as signed or as unsigned. */
  public BigInteger value(boolean signed) {
    return signed ? signedValue() : unsignedValue();
  }

  /** The unsigned value, or the non-negative {@code limit} if that is less: a shift amount, say. */
  public int unsignedValueAtMost(int limit) {
    return activeBits() < Integer.SIZE ? Math.min((int) unsignedLongValue(), limit) : limit;
  }

  public boolean isZero() {
    return low == 0 && fitsLong();
  }

  public boolean isOne() {
    return unsignedLongValue() == 1 && fitsLong();
  }

  public boolean isAllOnes() {
    return width == 0 || (low == -1 && fitsLong());
  }

  public boolean isNegative() {
    return big == null ? low < 0 : big.signum() < 0;
  }

  /** Whether the signed value is above zero. */
  public boolean isPositive() {
    return !isNegative() && !isZero();
  }

  public boolean isSignedMin() {
    return trailingZeros() == width - 1;
  }

  public boolean isSignedMax() {
    return not().isSignedMin();
  }

  /** Whether exactly one bit is set. */
  public boolean isPowerOfTwo() {
    return bitCount() == 1;
  }

  /** Whether the bit worth 2<sup>index</sup> is set. */
  public boolean bit(int index) {
    Objects.checkIndex(index, width);
    return big == null ? (low >>> index & 1) != 0 : big.testBit(index);
  }

  public WideInt add(WideInt b) {
    return narrow(b) ? with(low + b.low) : with(signedValue().add(b.signedValue()));
  }

  public WideInt sub(WideInt b) {
    return narrow(b) ? with(low - b.low) : with(signedValue().subtract(b.signedValue()));
  }

  public WideInt mul(WideInt b) {
    return narrow(b) ? with(low * b.low) : with(signedValue().multiply(b.signedValue()));
  }

  public WideInt negate() {
    return big == null ? with(-low) : with(big.negate());
  }

  public WideInt not() {
    return big == null ? with(~low) : with(big.not());
  }

  /** The magnitude; the least signed value is its own. */
  public WideInt abs() {
    return isNegative() ? negate() : this;
  }

  public WideInt and(WideInt b) {
    return narrow(b) ? with(low & b.low) : with(signedValue().and(b.signedValue()));
  }

  public WideInt or(WideInt b) {
    return narrow(b) ? with(low | b.low) : with(signedValue().or(b.signedValue()));
  }

  public WideInt xor(WideInt b) {
    return narrow(b) ? with(low ^ b.low) : with(signedValue().xor(b.signedValue()));
  }

  /** The signed quotient, rounded toward zero. */
  public WideInt divideSigned(WideInt b) {
    return narrow(b) ? with(low / b.low) : with(signedValue().divide(b.signedValue()));
  }

  public WideInt divideUnsigned(WideInt b) {
    return narrow(b)
        ? with(Long.divideUnsigned(unsignedLongValue(), b.unsignedLongValue()))
        : with(unsignedValue().divide(b.unsignedValue()));
  }

  /** The remainder of {@link #divideSigned}, which has the sign of this value. */
  public WideInt remainderSigned(WideInt b) {
    return narrow(b) ? with(low % b.low) : with(signedValue().remainder(b.signedValue()));
  }

  public WideInt remainderUnsigned(WideInt b) {
    return narrow(b)
        ? with(Long.remainderUnsigned(unsignedLongValue(), b.unsignedLongValue()))
        : with(unsignedValue().remainder(b.unsignedValue()));
  }

  /** The signed quotient, rounded toward negative infinity. */
  public WideInt floorDivide(WideInt b) {
    boolean roundedUp = isNegative() != b.isNegative() && !remainderSigned(b).isZero();
    return roundedUp ? divideSigned(b).sub(one(width)) : divideSigned(b);
  }

  public WideInt ceilDivideSigned(WideInt b) {
    boolean roundedDown = isNegative() == b.isNegative() && !remainderSigned(b).isZero();
    return roundedDown ? divideSigned(b).add(one(width)) : divideSigned(b);
  }

  public WideInt ceilDivideUnsigned(WideInt b) {
    return remainderUnsigned(b).isZero() ? divideUnsigned(b) : divideUnsigned(b).add(one(width));
  }

  /** The upper half of the signed product of twice the width. */
  public WideInt multiplyHighSigned(WideInt b) {
    return narrow(b)
        ? with(Math.multiplyHigh(low << -width, b.low))
        : with(signedValue().multiply(b.signedValue()).shiftRight(width));
  }

  /** The upper half of the unsigned product of twice the width. */
  public WideInt multiplyHighUnsigned(WideInt b) {
    return narrow(b)
        ? with(Math.unsignedMultiplyHigh(low << -width, b.unsignedLongValue()))
        : with(unsignedValue().multiply(b.unsignedValue()).shiftRight(width));
  }

  public boolean addOverflowsSigned(WideInt b) {
    return add(b).isNegative() != isNegative() && isNegative() == b.isNegative();
  }

  public boolean addOverflowsUnsigned(WideInt b) {
    return add(b).compareUnsigned(this) < 0;
  }

  public boolean subOverflowsSigned(WideInt b) {
    return sub(b).isNegative() != isNegative() && isNegative() != b.isNegative();
  }

  public boolean subOverflowsUnsigned(WideInt b) {
    return compareUnsigned(b) < 0;
  }

  public boolean mulOverflowsSigned(WideInt b) {
    return !multiplyHighSigned(b).equals(mul(b).shiftRightSigned(width));
  }

  public boolean mulOverflowsUnsigned(WideInt b) {
    return !multiplyHighUnsigned(b).isZero();
  }

  /** Whether this divides the least signed value by -1, so that the quotient wraps. */
  public boolean divideOverflowsSigned(WideInt b) {
    return isSignedMin() && b.isAllOnes();
  }

  /** Shifts by an unsigned amount. At or past the width, the result is zero. */
  public WideInt shiftLeft(int amount) {
    if (shiftsOut(amount)) {
      return zero(width);
    }
    return big == null ? with(low << amount) : with(big.shiftLeft(amount));
  }

  /** Shifts by an unsigned amount. At or past the width, every bit is the sign. */
  public WideInt shiftRightSigned(int amount) {
    if (shiftsOut(amount)) {
      return with(isNegative() ? -1 : 0);
    }
    return big == null ? with(low >> amount) : with(big.shiftRight(amount));
  }

  /** Shifts by an unsigned amount. At or past the width, the result is zero. */
  public WideInt shiftRightUnsigned(int amount) {
    if (shiftsOut(amount)) {
      return zero(width);
    }
    return big == null
        ? with(unsignedLongValue() >>> amount)
        : with(unsignedValue().shiftRight(amount));
  }

  public int compareSigned(WideInt b) {
    return narrow(b) ? Long.compare(low, b.low) : signedValue().compareTo(b.signedValue());
  }

  public int compareUnsigned(WideInt b) {
    return isNegative() == b.isNegative() ? compareSigned(b) : b.compareSigned(this);
  }

  public WideInt minSigned(WideInt b) {
    return compareSigned(b) <= 0 ? this : b;
  }

  public WideInt maxSigned(WideInt b) {
    return compareSigned(b) >= 0 ? this : b;
  }

  public WideInt minUnsigned(WideInt b) {
    return compareUnsigned(b) <= 0 ? this : b;
  }

  public WideInt maxUnsigned(WideInt b) {
    return compareUnsigned(b) >= 0 ? this : b;
  }

  /** The low bits. */
  public WideInt truncate(int newWidth) {
    requireOrdered(newWidth, width);
    return resize(newWidth, true);
  }

  public WideInt signExtend(int newWidth) {
    requireOrdered(width, newWidth);
    return resize(newWidth, true);
  }

  public WideInt zeroExtend(int newWidth) {
    requireOrdered(width, newWidth);
    return resize(newWidth, false);
  }

  /** Truncates or extends, whichever the new width needs. */
  public WideInt resize(int newWidth, boolean signed) {
    if (newWidth == width) {
      return this;
    }
    return newWidth <= Long.SIZE
        ? of(newWidth, signed ? low : unsignedLongValue())
        : of(newWidth, value(signed));
  }

  /** The least width that holds the unsigned value. */
  public int activeBits() {
    return isNegative() ? width : significantBits() - 1;
  }

  /** The least width, from 1, that holds the signed value. */
  public int significantBits() {
    return 1
        + (big == null
            ? Long.SIZE - Long.numberOfLeadingZeros(low ^ (low >> 63))
            : big.bitLength());
  }

  public int leadingZeros() {
    return width - activeBits();
  }

  public int trailingZeros() {
    if (isZero()) {
      return width;
    }
    return big == null ? Long.numberOfTrailingZeros(low) : big.getLowestSetBit();
  }

  /** The number of set bits. */
  public int bitCount() {
    if (big == null) {
      return Long.bitCount(unsignedLongValue());
    }
    return isNegative() ? width - big.bitCount() : big.bitCount();
  }

  /** The value in decimal. */
  public String toString(boolean signed) {
    if (big != null) {
      return value(signed).toString();
    }
    return signed ? Long.toString(low) : Long.toUnsignedString(unsignedLongValue());
  }

  /** The signed value in decimal. */
  @Override
  public String toString() {
    return toString(true);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WideInt b
        && width == b.width
        && low == b.low
        && (big == null || big.equals(b.big));
  }

  @Override
  public int hashCode() {
    return 31 * (big == null ? Long.hashCode(low) : big.hashCode()) + width;
  }

  /** Whether both operands fit a long, after checking that their widths agree. */
  private boolean narrow(WideInt b) {
    if (width != b.width) {
      throw new IllegalArgumentException("operands have widths " + width + " and " + b.width);
    }
    return big == null;
  }

  private boolean shiftsOut(int amount) {
    return amount < 0 || amount >= width;
  }

  private WideInt with(long value) {
    return of(width, value);
  }

  private WideInt with(BigInteger value) {
    return of(width, value);
  }

  private static BigInteger powerOfTwo(int exponent) {
    return BigInteger.ONE.shiftLeft(exponent);
  }

  private static void requireOrdered(int narrower, int wider) {
    if (narrower > wider) {
      throw new IllegalArgumentException("width " + narrower + " must not be above " + wider);
    }
  }
}
