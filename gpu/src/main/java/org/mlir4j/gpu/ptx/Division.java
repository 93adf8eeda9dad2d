package org.mlir4j.gpu.ptx;

import java.math.BigInteger;
import org.mlir4j.gpu.ptx.Register.Size;

/**
 * Quotients and remainders. GPUs have no divider, and the routine for 64 bits is long; so it is
 * avoided for constants, and for operands that turn out to fit 32 bits.
 */
record Division(Code code, boolean signed) {
  /** The name is {@code div} or {@code rem}. */
  Register apply(String name, Register dividend, Register divisor) {
    Long constant = divisor.constant;
    if (dividend.size == Size.WORD) {
      return code.apply(name + dividend.integer(signed), dividend, divisor);
    }
    if (constant == null || constant <= 0) {
      return shortIfPossible(name, dividend, divisor);
    }
    Register quotient = signed ? signedQuotient(dividend, constant) : quotient(dividend, constant);
    return name.equals("div")
        ? quotient
        : code.apply("sub.s64", dividend, code.apply("mul.lo.s64", quotient, divisor));
  }

  private Register signedQuotient(Register dividend, long divisor) {
    Register magnitude = quotient(code.apply("abs.s64", dividend), divisor);
    return code.select(
        code.test("lt.s64", dividend, 0), code.apply("neg.s64", magnitude), magnitude);
  }

  /**
   * n / d → (t + (n - t) / 2) / 2ˡ⁻¹, where l = ⌈log₂ d⌉ and t is the high half of n * ⌈2⁶⁴⁺ˡ / d -
   * 2⁶⁴⌉
   */
  private Register quotient(Register dividend, long divisor) {
    int log = Long.SIZE - Long.numberOfLeadingZeros(divisor - 1);
    if (Long.bitCount(divisor) == 1) {
      return code.apply("shr.u64", dividend, log);
    }
    long factor =
        BigInteger.ONE.shiftLeft(Long.SIZE + log).divide(BigInteger.valueOf(divisor)).longValue()
            + 1;
    Register high = code.apply("mul.hi.u64", dividend, code.constant(Size.DOUBLE, factor));
    Register half = code.apply("shr.u64", code.apply("sub.s64", dividend, high), 1);
    return code.apply("shr.u64", code.apply("add.s64", high, half), log - 1);
  }

  private Register shortIfPossible(String name, Register dividend, Register divisor) {
    Register result = code.fresh(Size.DOUBLE);
    String slow = code.name('L');
    String done = code.name('L');
    code.emit(
        "@" + code.test("gt.u64", code.apply("or.b64", dividend, divisor), 0xffffffffL) + " bra",
        slow);
    Bits bits = new Bits(code);
    code.emit(
        "cvt.u64.u32",
        result,
        code.apply(name + ".u32", bits.to(Size.WORD, dividend), bits.to(Size.WORD, divisor)));
    code.emit("bra", done);
    code.label(slow);
    code.emit(name + dividend.integer(signed), result, dividend, divisor);
    code.label(done);
    return result;
  }
}
