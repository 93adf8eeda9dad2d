package org.mlir4j.ir.presburger;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A constant plus a multiple of each of any number of variables, which are numbered from 0. It is
 * immutable, and never overflows.
 */
public final class Linear {
  /** The constant 0. */
  public static final Linear ZERO = constant(0);

  /** Below this, the sum of two products fits a long. */
  private static final long SMALL = 1L << 31;

  /**
   * The constant and then the coefficients, with no zero at the end: here if all are small, and
   * otherwise in {@link #large}.
   */
  private final long[] small;

  private final BigInteger @Nullable [] large;

  /** A hash of the coefficients, which negation negates. */
  final long slopeHash;

  private Linear(long[] small, BigInteger @Nullable [] large) {
    this.small = small;
    this.large = large;
    long hash = 0;
    for (int i = small.length - 1; i > 0; i--) {
      hash = hash * 0x9E3779B97F4A7C15L + (large == null ? small[i] : large[i].longValue());
    }
    slopeHash = hash;
  }

  private static Linear of(long[] terms) {
    int length = terms.length;
    while (length > 1 && terms[length - 1] == 0) {
      length--;
    }
    for (int i = 0; i < length; i++) {
      if (terms[i] >= SMALL || terms[i] <= -SMALL) {
        return of(Arrays.stream(terms).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new));
      }
    }
    return new Linear(length == terms.length ? terms : Arrays.copyOf(terms, length), null);
  }

  private static Linear of(BigInteger[] terms) {
    if (Arrays.stream(terms).allMatch(Linear::isSmall)) {
      return of(Arrays.stream(terms).mapToLong(BigInteger::longValue).toArray());
    }
    int length = terms.length;
    while (terms[length - 1].signum() == 0) {
      length--;
    }
    return new Linear(new long[length], Arrays.copyOf(terms, length));
  }

  private static boolean isSmall(BigInteger value) {
    return value.bitLength() < Integer.SIZE && value.intValue() != Integer.MIN_VALUE;
  }

  /** A constant. */
  public static Linear constant(long value) {
    return of(new long[] {value});
  }

  /** A constant. */
  public static Linear constant(BigInteger value) {
    return isSmall(value) ? constant(value.longValue()) : of(new BigInteger[] {value});
  }

  /** One variable. */
  public static Linear variable(int index) {
    long[] terms = new long[index + 2];
    terms[index + 1] = 1;
    return new Linear(terms, null);
  }

  private BigInteger term(int position) {
    return position >= small.length
        ? BigInteger.ZERO
        : large == null ? BigInteger.valueOf(small[position]) : large[position];
  }

  /** The value when every variable is 0. */
  public BigInteger constantTerm() {
    return term(0);
  }

  /** The factor of a variable. */
  public BigInteger coefficient(int variable) {
    return term(variable + 1);
  }

  /** The sign of a variable's factor. */
  public int sign(int variable) {
    return variable + 1 >= small.length
        ? 0
        : large == null ? Long.signum(small[variable + 1]) : large[variable + 1].signum();
  }

  /** Whether a variable's factor is 1 or -1. */
  public boolean isUnit(int variable) {
    return large == null
        ? variable + 1 < small.length && Math.abs(small[variable + 1]) == 1
        : coefficient(variable).abs().equals(BigInteger.ONE);
  }

  /** One more than the last variable that occurs. */
  public int variableCount() {
    return small.length - 1;
  }

  /** Whether no variable occurs. */
  public boolean isConstant() {
    return small.length == 1;
  }

  /** {@code this * factor + other * otherFactor}. */
  Linear combine(BigInteger factor, Linear other, BigInteger otherFactor) {
    int length = Math.max(small.length, other.small.length);
    if (large != null || other.large != null || !isSmall(factor) || !isSmall(otherFactor)) {
      return of(
          IntStream.range(0, length)
              .mapToObj(i -> term(i).multiply(factor).add(other.term(i).multiply(otherFactor)))
              .toArray(BigInteger[]::new));
    }
    long[] sum = new long[length];
    long a = factor.longValue();
    long b = otherFactor.longValue();
    for (int i = 0; i < small.length; i++) {
      sum[i] = small[i] * a;
    }
    for (int i = 0; i < other.small.length; i++) {
      sum[i] += other.small[i] * b;
    }
    return of(sum);
  }

  /** The sum. */
  public Linear plus(Linear other) {
    return combine(BigInteger.ONE, other, BigInteger.ONE);
  }

  /** The sum. */
  public Linear plus(long value) {
    return plus(constant(value));
  }

  /** The difference. */
  public Linear minus(Linear other) {
    return combine(BigInteger.ONE, other, BigInteger.valueOf(-1));
  }

  /** The product. */
  public Linear times(BigInteger factor) {
    return combine(factor, ZERO, BigInteger.ZERO);
  }

  /** The product. */
  public Linear times(long factor) {
    return times(BigInteger.valueOf(factor));
  }

  /** This with each variable replaced by what the function gives for it. */
  public Linear substitute(IntFunction<Linear> replacement) {
    Linear sum = constant(constantTerm());
    for (int i = 0; i < variableCount(); i++) {
      if (sign(i) != 0) {
        sum = sum.combine(BigInteger.ONE, replacement.apply(i), coefficient(i));
      }
    }
    return sum;
  }

  /** The greatest common divisor of the variables' factors; 0 for a constant. */
  BigInteger slopeDivisor() {
    if (large != null) {
      return Arrays.stream(large).skip(1).reduce(BigInteger.ZERO, BigInteger::gcd);
    }
    long divisor = 0;
    for (int i = 1; i < small.length && divisor != 1; i++) {
      for (long rest = Math.abs(small[i]); rest != 0; ) {
        long remainder = divisor % rest;
        divisor = rest;
        rest = remainder;
      }
    }
    return BigInteger.valueOf(divisor);
  }

  /** Each term divided by a positive number, and rounded down. */
  Linear floorDivide(BigInteger divisor) {
    if (large != null) {
      return of(
          Arrays.stream(large)
              .map(term -> term.subtract(term.mod(divisor)).divide(divisor))
              .toArray(BigInteger[]::new));
    }
    long[] quotient = new long[small.length];
    for (int i = 0; i < quotient.length; i++) {
      quotient[i] = Math.floorDiv(small[i], divisor.longValueExact());
    }
    return of(quotient);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Linear that
        && Arrays.equals(small, that.small)
        && Arrays.equals(large, that.large);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(slopeHash) + constantTerm().hashCode();
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" + ");
    IntStream.range(0, variableCount())
        .filter(i -> sign(i) != 0)
        .forEach(i -> text.add(coefficient(i) + " * x" + i));
    return text.add(constantTerm().toString()).toString();
  }
}
