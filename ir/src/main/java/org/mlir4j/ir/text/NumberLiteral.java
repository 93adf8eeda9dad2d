package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigInteger;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.FloatText;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;

/** A number as it is written. What it means depends on a type, which often comes after it. */
record NumberLiteral(Scanner scanner, boolean negative, int start, int end, Form form) {
  private static final int DIGITS_THAT_FIT_A_LONG = 18;
  private static final int DIGITS_READ_AT_ONCE = 1000;

  enum Form {
    DECIMAL,
    HEXADECIMAL,
    REAL
  }

  static NumberLiteral read(Scanner in) {
    boolean negative = in.accept('-');
    int start = in.position;
    if (!Scanner.isDigit(in.peek)) {
      throw in.expected("a number");
    }
    int real = realEnd(in, start);
    int at = real >= 0 ? real : in.digitsEnd(start);
    Form form = real >= 0 ? Form.REAL : Form.DECIMAL;
    if (in.peek == '0'
        && in.byteAt(start + 1) == 'x'
        && HexFormat.isHexDigit(in.byteAt(start + 2))) {
      form = Form.HEXADECIMAL;
      at = start + 2;
      while (HexFormat.isHexDigit(in.byteAt(at))) {
        at++;
      }
    }
    in.advanceTo(at);
    return new NumberLiteral(in, negative, start, at, form);
  }

  /** The end of the number with a point that starts at an offset, or -1 if none does. */
  static int realEnd(Scanner in, int start) {
    int point = in.digitsEnd(start);
    if (point == start || in.byteAt(point) != '.') {
      return -1;
    }
    int at = in.digitsEnd(point + 1);
    if ((in.byteAt(at) | 32) != 'e') {
      return at;
    }
    int digits = in.byteAt(at + 1) == '+' || in.byteAt(at + 1) == '-' ? at + 2 : at + 1;
    int end = in.digitsEnd(digits);
    return end > digits ? end : at;
  }

  /** The value as an integer or an index. A signless integer may be written signed or unsigned. */
  WideInt toInteger(Type type) {
    if (form == Form.REAL) {
      throw scanner.errorAt(start, "a number with a point cannot have type %s", type);
    }
    int width = type.bitWidth();
    IntegerType.Signedness signedness =
        type instanceof IntegerType integer ? integer.signedness() : IntegerType.Signedness.SIGNED;
    if (negative && signedness == IntegerType.Signedness.UNSIGNED) {
      throw scanner.errorAt(start, "a number of type %s cannot be negative", type);
    }
    int allowed = negative || signedness == IntegerType.Signedness.SIGNED ? width - 1 : width;
    if (form == Form.DECIMAL && end - start <= DIGITS_THAT_FIT_A_LONG) {
      long value = 0;
      for (int at = start; at < end; at++) {
        value = 10 * value + (scanner.text[at] - '0');
      }
      if (value == 0
          || Long.SIZE - Long.numberOfLeadingZeros(negative ? value - 1 : value) <= allowed) {
        return WideInt.of(width, negative ? -value : value);
      }
    } else {
      BigInteger magnitude = magnitude(width);
      BigInteger value = magnitude != null && negative ? magnitude.negate() : magnitude;
      if (value != null && (value.signum() == 0 || value.bitLength() <= allowed)) {
        return WideInt.of(width, value);
      }
    }
    throw scanner.errorAt(start, "this number is out of range for %s", type);
  }

  /** The value as a float. A hexadecimal number gives its bits. */
  WideFloat toFloat(FloatType type) {
    FloatFormat format = type.format();
    if (form == Form.DECIMAL) {
      throw scanner.errorAt(
          start, "a number of type %s needs a point, or its bits in hexadecimal", type);
    }
    if (negative && (form == Form.HEXADECIMAL || !format.hasSign())) {
      throw scanner.errorAt(start, "this number of type %s cannot have a minus sign", type);
    }
    if (form == Form.REAL) {
      WideFloat value = FloatText.parse(format, scanner.text, start, end);
      return negative ? value.negate() : value;
    }
    BigInteger bits = magnitude(format.width());
    if (bits == null || bits.bitLength() > format.width()) {
      throw scanner.errorAt(start, "these are more bits than %s has", type);
    }
    return WideFloat.ofBits(format, WideInt.of(format.width(), bits));
  }

  /** The bits of the value in any number type. */
  WideInt toBits(Type type) {
    return type instanceof FloatType real ? toFloat(real).bits() : toInteger(type);
  }

  /** Null, without reading the digits, if there are far too many for the width. */
  private @Nullable BigInteger magnitude(int width) {
    int first = form == Form.HEXADECIMAL ? start + 2 : start;
    while (first < end - 1 && scanner.text[first] == '0') {
      first++;
    }
    return end - first > width / 3 + 1
        ? null
        : digits(first, end, form == Form.HEXADECIMAL ? 16 : 10);
  }

  /** By halves, as BigInteger's own reading is quadratic. */
  private BigInteger digits(int from, int to, int radix) {
    if (to - from <= DIGITS_READ_AT_ONCE) {
      return new BigInteger(new String(scanner.text, from, to - from, ISO_8859_1), radix);
    }
    int middle = (from + to) >>> 1;
    return digits(from, middle, radix)
        .multiply(BigInteger.valueOf(radix).pow(to - middle))
        .add(digits(middle, to, radix));
  }
}
