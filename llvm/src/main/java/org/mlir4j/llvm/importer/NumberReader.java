package org.mlir4j.llvm.importer;

import java.math.BigInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;

/** Reads the literals of integers and floats. */
final class NumberReader {
  private NumberReader() {}

  private static final Pattern DECIMAL = Pattern.compile("[-+]?[0-9]+\\.[0-9]*([eE][-+]?[0-9]+)?");
  private static final int MAX_DIGITS = 100_000;

  static Attribute read(Lexer in, Type type) {
    if (type instanceof IntegerType && in.atShortInteger()) {
      return IntegerAttr.get(type, WideInt.of(type.bitWidth(), in.integer()));
    }
    int start = in.offset();
    String text = in.literal();
    if (text.length() > MAX_DIGITS) {
      throw in.errorAt(start, "a number has at most %s digits", MAX_DIGITS);
    }
    try {
      if (type instanceof IntegerType) {
        return IntegerAttr.get(type, WideInt.of(type.bitWidth(), integer(text)));
      }
      WideFloat value = type instanceof FloatType real ? real(text, real.format()) : null;
      if (value != null) {
        return FloatAttr.get(type, value);
      }
    } catch (NumberFormatException e) {
      throw in.errorAt(start, "'%s' is not a number of type %s", text, type);
    }
    throw in.errorAt(start, "'%s' is not a constant that %s can hold", text, type);
  }

  private static BigInteger integer(String text) {
    if (!text.startsWith("0x", 1)) {
      return new BigInteger(text);
    }
    BigInteger bits = new BigInteger(text.substring(3), 16);
    return text.startsWith("s") && bits.signum() > 0
        ? bits.subtract(BigInteger.ONE.shiftLeft(bits.bitLength()))
        : bits;
  }

  private static @Nullable WideFloat real(String text, FloatFormat format) {
    if (!text.startsWith("0x") || text.length() < 3) {
      return DECIMAL.matcher(text).matches()
          ? WideFloat.of(FloatFormat.F64, Double.parseDouble(text)).convertExactly(format)
          : null;
    }
    String digits = text.substring(3);
    return switch (text.charAt(2)) {
      case 'H' -> bits(FloatFormat.F16, 16, digits, format);
      case 'R' -> bits(FloatFormat.BF16, 16, digits, format);
      case 'K' -> bits(FloatFormat.F80, 80, digits, format);
      // The low half is written first.
      case 'L' ->
          digits.length() < 16
              ? null
              : bits(FloatFormat.F128, 128, digits.substring(16) + digits.substring(0, 16), format);
      default -> fromDouble(Long.parseUnsignedLong(text.substring(2), 16), format);
    };
  }

  private static @Nullable WideFloat bits(
      FloatFormat written, int width, String digits, FloatFormat wanted) {
    return written == wanted
        ? WideFloat.ofBits(wanted, WideInt.of(width, new BigInteger(digits, 16)))
        : null;
  }

  /** A NaN keeps its payload, and stays signalling if it is. */
  private static @Nullable WideFloat fromDouble(long bits, FloatFormat format) {
    WideFloat value = WideFloat.ofBits(FloatFormat.F64, bits);
    if (format == FloatFormat.F64) {
      return value;
    }
    if (!Double.isNaN(Double.longBitsToDouble(bits))) {
      return value.convertExactly(format);
    }
    return format == FloatFormat.F32
        ? WideFloat.ofBits(format, (bits >>> 63) << 31 | 0x7f800000L | ((bits >>> 29) & 0x7fffff))
        : value.convert(format);
  }
}
