package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Text as UTF-8 bytes, in pieces, so that a long one is never copied to grow. */
final class Output {
  private static final int LARGEST_PIECE = 1 << 18;

  @SuppressWarnings("ArrayRecordComponent") // Pieces are never compared.
  private record Piece(byte[] bytes, int size) {}

  private final List<Piece> full = new ArrayList<>(0);
  byte[] bytes = new byte[128];
  int size;

  /** Makes room for this many bytes at {@link #size}. */
  void reserve(int count) {
    if (count > bytes.length - size) {
      startPiece(count);
    }
  }

  private void startPiece(int count) {
    full.add(new Piece(bytes, size));
    bytes = new byte[Math.max(count, Math.min(LARGEST_PIECE / 2, bytes.length) * 2)];
    size = 0;
  }

  void put(int c) {
    reserve(1);
    bytes[size++] = (byte) c;
  }

  void put(byte[] more) {
    reserve(more.length);
    System.arraycopy(more, 0, bytes, size, more.length);
    size += more.length;
  }

  void put(String text) {
    int length = text.length();
    reserve(length);
    byte[] into = bytes;
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (c >= 0x80) {
        put(text.getBytes(UTF_8));
        return;
      }
      into[size + i] = (byte) c;
    }
    size += length;
  }

  void putDecimal(long value) {
    if (value < 0 || value > Integer.MAX_VALUE) {
      put(Long.toString(value));
      return;
    }
    reserve(10);
    int left = (int) value;
    int digits = 1;
    for (long bound = 10; left >= bound; bound *= 10) {
      digits++;
    }
    size += digits;
    for (int at = size - 1; digits > 0; digits--) {
      int tenth = (int) ((left * 0xCCCCCCCDL) >>> 35);
      bytes[at--] = (byte) ('0' + left - 10 * tenth);
      left = tenth;
    }
  }

  void putSpaces(int count) {
    reserve(count);
    for (int i = 0; i < count; i++) {
      bytes[size + i] = ' ';
    }
    size += count;
  }

  /** Takes over another's text. */
  void put(Output other) {
    full.add(new Piece(bytes, size));
    full.addAll(other.full);
    bytes = other.bytes;
    size = other.size;
  }

  /** Forgets the text. */
  void clear() {
    full.clear();
    size = 0;
  }

  void writeTo(OutputStream stream) throws IOException {
    for (Piece piece : full) {
      stream.write(piece.bytes, 0, piece.size);
    }
    stream.write(bytes, 0, size);
  }

  @Override
  public String toString() {
    if (full.isEmpty()) {
      return new String(bytes, 0, size, UTF_8);
    }
    return new String(toBytes(), UTF_8);
  }

  byte[] toBytes() {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    full.forEach(piece -> all.write(piece.bytes, 0, piece.size));
    all.write(bytes, 0, size);
    return all.toByteArray();
  }
}
