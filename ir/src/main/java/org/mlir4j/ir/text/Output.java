package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Text as UTF-8 bytes, in pieces, so that a long one is never copied to grow. */
final class Output {
  private static final int LARGEST_PIECE = 1 << 18;

  /** A part of the text. */
  sealed interface Piece permits Slice, Gap {}

  @SuppressWarnings("ArrayRecordComponent") // Slices are never compared.
  private record Slice(byte[] bytes, int start, int end) implements Piece {}

  private final List<Piece> full = new ArrayList<>(0);
  byte[] bytes = new byte[128];
  int size;

  /** Where the text starts in {@link #bytes} that is in no piece yet. */
  private int start;

  /** Makes room for this many bytes at {@link #size}. */
  void reserve(int count) {
    if (count > bytes.length - size) {
      startPiece(count);
    }
  }

  private void startPiece(int count) {
    endPiece();
    bytes = new byte[Math.max(count, Math.min(LARGEST_PIECE / 2, bytes.length) * 2)];
    size = 0;
    start = 0;
  }

  private void endPiece() {
    full.add(new Slice(bytes, start, size));
    start = size;
  }

  /** While this stays the same, what is written lies in a row in {@link #bytes}. */
  int pieceCount() {
    return full.size();
  }

  void put(Piece piece) {
    if (size > start) {
      endPiece();
    }
    full.add(piece);
  }

  /** All the text, and the gaps in it. */
  List<Piece> pieces() {
    endPiece();
    return full;
  }

  void put(int c) {
    if (size == bytes.length) {
      startPiece(1);
    }
    bytes[size++] = (byte) c;
  }

  void put(byte[] more) {
    if (more.length > bytes.length - size) {
      startPiece(more.length);
    }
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
    endPiece();
    full.addAll(other.pieces());
  }

  /** Forgets the text. */
  void clear() {
    full.clear();
    size = 0;
    start = 0;
  }

  void writeTo(OutputStream stream) throws IOException {
    OutputStream buffered = new BufferedOutputStream(stream);
    for (Piece piece : pieces()) {
      Slice slice = (Slice) piece;
      buffered.write(slice.bytes, slice.start, slice.end - slice.start);
    }
    buffered.flush();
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
    for (Piece piece : pieces()) {
      Slice slice = (Slice) piece;
      all.write(slice.bytes, slice.start, slice.end - slice.start);
    }
    return all.toByteArray();
  }
}
