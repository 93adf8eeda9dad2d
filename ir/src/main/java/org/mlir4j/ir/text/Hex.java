package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.HexFormat;

/** Bytes as a string of hexadecimal digits after {@code 0x}. */
final class Hex {
  private static final int RUN = 4096;
  private static final byte[] DIGITS = "0123456789ABCDEF".getBytes(UTF_8);

  /** Each byte's value as a digit, or -1. */
  private static final byte[] VALUES = new byte[256];

  static {
    for (int c = 0; c < VALUES.length; c++) {
      VALUES[c] = (byte) (HexFormat.isHexDigit(c) ? HexFormat.fromHexDigit(c) : -1);
    }
  }

  private Hex() {}

  static boolean isNext(Scanner in) {
    return in.at('"') && in.byteAt(in.position + 1) == '0' && in.byteAt(in.position + 2) == 'x';
  }

  /** Takes the string, whose closing quote is at an offset. */
  static byte[] read(Scanner in, int close) {
    int start = in.position + 3;
    if (isNext(in) && (close - start) % 2 == 0) {
      byte[] bytes = new byte[(close - start) / 2];
      if (decode(in.text, start, bytes)) {
        in.advanceTo(close + 1);
        return bytes;
      }
    }
    throw in.error("expected a string of 0x and pairs of hexadecimal digits");
  }

  private static boolean decode(byte[] text, int start, byte[] bytes) {
    byte[] values = VALUES;
    int all = 0;
    for (int i = 0, at = start; i < bytes.length; i++, at += 2) {
      int value = values[text[at] & 0xFF] << 4 | values[text[at + 1] & 0xFF];
      all |= value;
      bytes[i] = (byte) value;
    }
    return all >= 0;
  }

  /** Writes the digits alone. */
  static void write(Output out, ByteBuffer bytes) {
    byte[] run = new byte[Math.min(RUN, bytes.remaining())];
    while (bytes.hasRemaining()) {
      int count = Math.min(run.length, bytes.remaining());
      bytes.get(run, 0, count);
      out.reserve(2 * count);
      encode(run, count, out.bytes, out.size);
      out.size += 2 * count;
    }
  }

  private static void encode(byte[] bytes, int count, byte[] into, int start) {
    byte[] digits = DIGITS;
    for (int i = 0, at = start; i < count; i++, at += 2) {
      int value = bytes[i];
      into[at] = digits[(value >> 4) & 15];
      into[at + 1] = digits[value & 15];
    }
  }
}
