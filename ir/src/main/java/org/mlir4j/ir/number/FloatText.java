package org.mlir4j.ir.number;

/** Reads and writes the float literals of MLIR text. The common cases allocate nothing. */
public final class FloatText {
  /** The free bytes that {@code print} needs. It may change any of them. */
  public static final int MAX_LENGTH = 48;

  private FloatText() {}

  /**
   * The double nearest to an unsigned literal, which the caller has found to match {@code
   * [0-9]+(\.[0-9]*)?([eE][+-]?[0-9]+)?}.
   */
  public static double parse(byte[] text, int start, int end) {
    return DecimalReader.readDouble(text, start, end);
  }

  /**
   * The value of such a literal in a format. Up to 64 bits it is the nearest double, rounded again,
   * as in upstream MLIR. For f80 and f128 it is rounded directly, where upstream keeps only what a
   * double holds.
   */
  public static WideFloat parse(FloatFormat format, byte[] text, int start, int end) {
    return format.isNarrow()
        ? WideFloat.of(format, parse(text, start, end))
        : DecimalReader.readExactly(format, text, start, end);
  }

  /**
   * Writes a literal that reads back to the value, and returns the new position. It has six digits
   * if they suffice ({@code 1.500000e+00}), or else all that the format needs ({@code
   * 0.699999988}). Infinities, NaNs and values that would be written without a point are in
   * hexadecimal.
   */
  public static int print(WideFloat value, byte[] out, int at) {
    if (value.format().isNarrow()) {
      return print(value.format(), value.longBits(), out, at);
    }
    int end =
        value.isFinite()
            ? DecimalWriter.writeExactly(value.abs(), out, sign(value.isNegative(), out, at))
            : DecimalWriter.NOT_WRITTEN;
    return end != DecimalWriter.NOT_WRITTEN
        ? end
        : hexadecimal(value.highBits(), value.longBits(), out, at);
  }

  /**
   * As {@link #print(WideFloat, byte[], int)}, from the bits of a format up to 64 bits wide. Bits
   * above its width are ignored.
   */
  public static int print(FloatFormat format, long bits, byte[] out, int at) {
    if (!format.isNarrow()) {
      throw new IllegalArgumentException("the bits of " + format.keyword() + " do not fit a long");
    }
    long own = bits & (-1L >>> -format.width());
    double value = NarrowEncoding.decode(format, own);
    boolean negative = Double.doubleToRawLongBits(value) < 0;
    int end =
        Double.isFinite(value)
            ? DecimalWriter.write(format, Math.abs(value), out, sign(negative, out, at))
            : DecimalWriter.NOT_WRITTEN;
    return end != DecimalWriter.NOT_WRITTEN ? end : hexadecimal(0, own, out, at);
  }

  private static int sign(boolean negative, byte[] out, int at) {
    out[at] = '-';
    return negative ? at + 1 : at;
  }

  private static int hexadecimal(long high, long low, byte[] out, int at) {
    int length =
        high != 0 ? 128 - Long.numberOfLeadingZeros(high) : 64 - Long.numberOfLeadingZeros(low);
    int end = at;
    out[end++] = '0';
    out[end++] = 'x';
    for (int shift = (length - 1) & -4; shift >= 0; shift -= 4) {
      long word = shift < Long.SIZE ? low : high;
      out[end++] = (byte) "0123456789ABCDEF".charAt((int) (word >>> (shift % Long.SIZE)) & 15);
    }
    return end;
  }
}
