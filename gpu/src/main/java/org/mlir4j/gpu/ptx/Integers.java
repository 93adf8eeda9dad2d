package org.mlir4j.gpu.ptx;

import org.mlir4j.gpu.ptx.Register.Size;

/**
 * Arithmetic on integers of up to 64 bits. Sums and products of 64 bits keep their constant terms
 * apart as well, so that an address can take them.
 */
record Integers(Code code, Bits bits) {
  /** An operation of two operands, by its name in LLVM. */
  Register binary(String name, int width, Register lhs, Register rhs) {
    if (name.equals("and") || name.equals("or") || name.equals("xor")) {
      return code.apply(name + lhs.size.type, lhs, rhs);
    }
    if (width == 1) {
      return bits.to(
          Size.PREDICATE, arithmetic(name, 1, bits.to(Size.WORD, lhs), bits.to(Size.WORD, rhs)));
    }
    return arithmetic(name, width, lhs, rhs);
  }

  private Register arithmetic(String name, int width, Register lhs, Register rhs) {
    boolean signed = name.startsWith("s") || name.equals("ashr");
    return switch (name) {
      case "add" -> add(lhs, rhs);
      case "sub" ->
          rhs.constant != null
              ? add(lhs, code.constant(rhs.size, -rhs.constant))
              : code.apply("sub" + lhs.integer(true), lhs, rhs);
      case "mul" -> multiply(lhs, rhs);
      case "shl" ->
          rhs.constant != null && width == rhs.size.bits
              ? multiply(lhs, code.constant(lhs.size, 1L << rhs.constant))
              : code.apply("shl" + lhs.size.type, lhs, count(rhs, width));
      case "lshr", "ashr" ->
          code.apply(
              "shr" + lhs.integer(signed), bits.clean(lhs, width, signed), count(rhs, width));
      case "sdiv", "udiv", "srem", "urem" ->
          new Division(code, signed)
              .apply(
                  name.substring(1),
                  bits.clean(lhs, width, signed),
                  bits.clean(rhs, width, signed));
      default ->
          code.apply(
              name.substring(1) + lhs.integer(signed),
              bits.clean(lhs, width, signed),
              bits.clean(rhs, width, signed));
    };
  }

  private Register count(Register amount, int width) {
    return bits.clean(bits.to(Size.WORD, amount), Math.min(width, Integer.SIZE), false);
  }

  /** (a + c) + (b + d) → (a + b) + (c + d) */
  Register add(Register lhs, Register rhs) {
    if (lhs.constant != null) {
      return rhs.constant != null
          ? code.constant(lhs.size, lhs.constant + rhs.constant)
          : add(rhs, lhs);
    }
    if (lhs.size == Size.WORD) {
      return code.apply("add.s32", lhs, rhs);
    }
    return rhs.constant != null
        ? plus(lhs.base, lhs.offset + rhs.constant)
        : plus(code.apply("add.s64", lhs.base, rhs.base), lhs.offset + rhs.offset);
  }

  /** (a + c) * k → a * k + c * k */
  Register multiply(Register lhs, Register rhs) {
    if (lhs.constant != null) {
      return rhs.constant != null
          ? code.constant(lhs.size, lhs.constant * rhs.constant)
          : multiply(rhs, lhs);
    }
    if (rhs.constant == null || lhs.size == Size.WORD) {
      return code.apply("mul.lo" + lhs.integer(true), lhs, rhs);
    }
    long factor = rhs.constant;
    return factor == 1
        ? lhs
        : plus(
            Long.bitCount(factor) == 1
                ? code.apply("shl.b64", lhs.base, Long.numberOfTrailingZeros(factor))
                : code.apply("mul.lo.s64", lhs.base, rhs),
            lhs.offset * factor);
  }

  /** A sum that is remembered as one. For a word, it must not overflow. */
  Register plus(Register base, long offset) {
    if (offset == 0) {
      return base;
    }
    Register sum = code.apply("add" + base.integer(true), base, offset);
    sum.base = base;
    sum.offset = offset;
    return sum;
  }

  /** A comparison, by its name in LLVM. */
  Register compare(String predicate, int width, Register lhs, Register rhs) {
    boolean signed = predicate.startsWith("s");
    Register first = bits.clean(lhs, width, signed);
    return code.test(
        predicate.substring(predicate.length() - 2) + first.integer(signed),
        first,
        bits.clean(rhs, width, signed));
  }

  /** Cuts or extends an integer. */
  Register resize(Register value, int from, int to, boolean signed) {
    Size size = to == 1 ? Size.PREDICATE : Size.holding(to);
    if (to <= from) {
      return bits.to(size, value);
    }
    Register clean = bits.clean(value, from, signed);
    if (clean.size == size || !signed) {
      return bits.to(size, clean);
    }
    return clean.constant != null
        ? code.constant(size, clean.constant)
        : plus(code.compute(size, "cvt.s64.s32", clean.base), clean.offset);
  }

  /** Counts or reorders the bits of an integer, by the name of LLVM's intrinsic. */
  Register unary(String name, int width, Register value) {
    Register x = bits.clean(value, width, name.equals("abs"));
    String type = x.size.type;
    int spare = x.size.bits - width;
    return bits.to(
        value.size,
        switch (name) {
          case "abs" -> code.apply("abs" + x.integer(true), x);
          case "ctpop" -> code.compute(Size.WORD, "popc" + type, x);
          case "ctlz" -> code.apply("sub.s32", code.compute(Size.WORD, "clz" + type, x), spare);
          case "cttz" ->
              code.apply(
                  "min.u32",
                  code.compute(Size.WORD, "clz" + type, code.apply("brev" + type, x)),
                  width);
          default -> code.apply("shr" + x.integer(false), code.apply("brev" + type, x), spare);
        });
  }
}
