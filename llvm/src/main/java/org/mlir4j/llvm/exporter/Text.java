package org.mlir4j.llvm.exporter;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * ASCII text as bytes. What depends on text that other threads write, such as the number of a
 * metadata node, is left as a gap and filled later, in order.
 */
final class Text {
  private static final int LARGEST_PIECE = 1 << 18;

  /** Up to this length a loop is faster than a call to copy. */
  private static final int SHORT = 12;

  /** A run of bytes, and what follows it. */
  private static final class Piece {
    final byte[] bytes;
    final int from;
    final int to;
    final @Nullable Supplier<String> gap;
    String filling = "";

    Piece(byte[] bytes, int from, int to, @Nullable Supplier<String> gap) {
      this.bytes = bytes;
      this.from = from;
      this.to = to;
      this.gap = gap;
    }
  }

  private final List<Piece> pieces = new ArrayList<>();
  private byte[] bytes = new byte[256];
  private int start;
  private int size;

  private void grow(int count) {
    cut(null);
    bytes = new byte[Math.max(count, Math.min(LARGEST_PIECE, 2 * bytes.length))];
    start = 0;
    size = 0;
  }

  private void cut(@Nullable Supplier<String> gap) {
    pieces.add(new Piece(bytes, start, size, gap));
    start = size;
  }

  Text put(char c) {
    if (size == bytes.length) {
      grow(1);
    }
    bytes[size++] = (byte) c;
    return this;
  }

  Text put(char first, char second) {
    if (bytes.length - size < 2) {
      grow(2);
    }
    bytes[size] = (byte) first;
    bytes[size + 1] = (byte) second;
    size += 2;
    return this;
  }

  @SuppressWarnings("deprecation") // The text is ASCII, for which this is the fastest copy.
  Text put(String text) {
    int length = text.length();
    if (length > bytes.length - size) {
      grow(length);
    }
    if (length > 0) {
      text.getBytes(0, length, bytes, size);
    }
    size += length;
    return this;
  }

  Text put(byte[] text) {
    if (text.length > bytes.length - size) {
      grow(text.length);
    }
    byte[] target = bytes;
    int at = size;
    if (text.length > SHORT) {
      System.arraycopy(text, 0, target, at, text.length);
    } else {
      for (int i = 0; i < text.length; i++) {
        target[at + i] = text[i];
      }
    }
    size = at + text.length;
    return this;
  }

  static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  Text put(long number) {
    if (number < 0 && number > Integer.MIN_VALUE) {
      return put('-').put(-number);
    }
    if (number < 0 || number > Integer.MAX_VALUE) {
      return put(Long.toString(number));
    }
    if (bytes.length - size < 10) {
      grow(10);
    }
    int left = (int) number;
    int digits = 1;
    for (long bound = 10; left >= bound; bound *= 10) {
      digits++;
    }
    size += digits;
    for (int i = 1; i <= digits; i++) {
      int tenth = (int) ((left * 0xCCCCCCCDL) >>> 35);
      bytes[size - i] = (byte) ('0' + left - 10 * tenth);
      left = tenth;
    }
    return this;
  }

  /** Writes the text only if the condition holds. */
  Text putIf(boolean condition, String text) {
    return condition ? put(text) : this;
  }

  /** Leaves a gap for {@link #fill}. */
  Text later(Supplier<String> gap) {
    cut(gap);
    return this;
  }

  /** Ends the text, and fills its gaps. */
  void fill() {
    cut(null);
    for (Piece piece : pieces) {
      if (piece.gap != null) {
        piece.filling = piece.gap.get();
      }
    }
  }

  /** Writes a text that is filled. */
  void writeTo(OutputStream stream) throws IOException {
    for (Piece piece : pieces) {
      stream.write(piece.bytes, piece.from, piece.to - piece.from);
      if (piece.gap != null) {
        stream.write(piece.filling.getBytes(StandardCharsets.US_ASCII));
      }
    }
  }
}
