package org.mlir4j.ir.location;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/**
 * The bytes of a text or of bytecode, and its name. Lines and columns are worked out only when they
 * are asked for.
 */
public final class SourceFile {
  /** The bytes that bytecode starts with, each as a character. */
  public static final String BYTECODE_MAGIC = "ML\u00EFR";

  private static final byte[] MAGIC = BYTECODE_MAGIC.getBytes(ISO_8859_1);
  private static final byte[] NO_TEXT = {};
  private static final int COLUMN_BITS = 9;
  private static final int NEAR_LINES = 4;
  private static final int USUAL_LINE_BYTES = 32;
  private final String name;
  private final byte[] bytes;
  private final @Nullable MemorySegment mapped;
  private volatile int @Nullable [] lineStarts;

  /** A source that keeps, and does not copy, these bytes: UTF-8, or bytecode. */
  public SourceFile(String name, byte[] bytes) {
    this(name, bytes, null);
  }

  private SourceFile(String name, byte[] bytes, @Nullable MemorySegment mapped) {
    this.name = name;
    this.bytes = bytes;
    this.mapped = mapped;
  }

  /**
   * A file of which only the name is known. An offset in it is a line and a column, by {@link
   * #offsetWithoutText}.
   */
  public static SourceFile withoutText(String name) {
    return new SourceFile(name, NO_TEXT);
  }

  /** The offset that stands for a place in a source {@link #withoutText}, or -1 if none does. */
  public static int offsetWithoutText(long line, long column) {
    return line >>> (31 - COLUMN_BITS) == 0 && column >>> COLUMN_BITS == 0
        ? (int) (line << COLUMN_BITS | column)
        : -1;
  }

  /** A source with this text. */
  public static SourceFile of(String name, String text) {
    return new SourceFile(name, text.getBytes(UTF_8));
  }

  /**
   * Reads a file of text or maps one of bytecode, or throws an {@link MlirException} that says why
   * it cannot.
   */
  public static SourceFile read(Path file) {
    try (java.io.FileInputStream in = new java.io.FileInputStream(file.toFile())) {
      if (file.toFile().isFile() && startsWithMagic(file)) {
        FileChannel channel = in.getChannel();
        return new SourceFile(
            file.toString(),
            MAGIC.clone(),
            channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), Arena.ofAuto()));
      }
      if (file.toFile().length() > Integer.MAX_VALUE - 8) {
        throw MlirException.of("cannot read %s: the limit for a text is 2 GiB", file);
      }
      return new SourceFile(file.toString(), in.readAllBytes());
    } catch (IOException e) {
      throw MlirException.of("cannot read %s", e.getMessage());
    }
  }

  private static boolean startsWithMagic(Path file) throws IOException {
    try (InputStream in = new java.io.FileInputStream(file.toFile())) {
      return Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
    }
  }

  /** Whether this is bytecode, not text. */
  public boolean isBytecode() {
    return bytes.length >= MAGIC.length
        && Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
  }

  /** Whether this was not made by {@link #withoutText}. */
  public boolean hasText() {
    return bytes != NO_TEXT;
  }

  /** All bytes. Of mapped bytecode, {@link #bytes} has only the first four. */
  public MemorySegment content() {
    return mapped != null ? mapped : MemorySegment.ofArray(bytes);
  }

  /** The name in locations and messages. */
  public String name() {
    return name;
  }

  /** The text. Do not change it. */
  public byte[] bytes() {
    return bytes;
  }

  /** Where the text starts: after the byte order mark, if there is one. */
  public int start() {
    return bytes.length >= 3
            && bytes[0] == (byte) 0xEF
            && bytes[1] == (byte) 0xBB
            && bytes[2] == (byte) 0xBF
        ? 3
        : 0;
  }

  /** The line of an offset, from 1. */
  public int line(int offset) {
    if (!hasText()) {
      return offset >> COLUMN_BITS;
    }
    int found = Arrays.binarySearch(lineStarts(), offset);
    return Math.max(1, found >= 0 ? found + 1 : -found - 1);
  }

  /** The column of an offset, in bytes, from 1. */
  public int column(int offset) {
    return columnIn(offset, line(offset));
  }

  /** As {@link #line}, but quick when the offset lies at or just after a line. */
  public int lineNear(int offset, int near) {
    if (hasText()) {
      int[] starts = lineStarts();
      for (int line = Math.max(1, near);
          line < starts.length && line - near < NEAR_LINES && starts[line - 1] <= offset;
          line++) {
        if (offset < starts[line]) {
          return line;
        }
      }
    }
    return line(offset);
  }

  /** As {@link #column}, for an offset whose line is known. */
  public int columnIn(int offset, int line) {
    return hasText()
        ? Math.max(0, offset - lineStarts()[line - 1]) + 1
        : offset & ((1 << COLUMN_BITS) - 1);
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    return starts != null ? starts : findLines();
  }

  private synchronized int[] findLines() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts = new int[bytes.length / USUAL_LINE_BYTES + 2];
      starts[0] = start();
      int count = 1;
      for (int at = lineEnd(bytes, 0); at < bytes.length; at = lineEnd(bytes, at + 1)) {
        if (count == starts.length) {
          starts = Arrays.copyOf(starts, (int) Math.min(2L * count, bytes.length + 1L));
        }
        starts[count++] = at + 1;
      }
      starts = Arrays.copyOf(starts, count);
      lineStarts = starts;
    }
    return starts;
  }

  private static int lineEnd(byte[] text, int from) {
    int at = from;
    while (at < text.length && text[at] != '\n') {
      at++;
    }
    return at;
  }

  /**
   * The line of an offset, cut to about this many bytes around it, and a caret under the offset.
   */
  public String quote(int offset, int maxBytes) {
    int from = Math.max(offset - column(offset) + 1, offset - maxBytes / 2);
    int to = offset;
    while (to < bytes.length && to - from < maxBytes && bytes[to] != '\n' && bytes[to] != '\r') {
      to++;
    }
    String line = new String(bytes, from, to - from, UTF_8).replaceAll("[\\p{Cntrl}&&[^\t]]", "?");
    return line
        + "\n"
        + new String(bytes, from, offset - from, UTF_8).replaceAll("[^\t]", " ")
        + "^";
  }

  /** Adds to a syntax error what would explain it: that the file starts as UTF-16 does. */
  public MlirException explain(MlirException error) {
    byte[] text = bytes();
    boolean wide = text.length >= 4 && (text[2] == 0 || text[3] == 0);
    return wide
        ? error.note(null, "the file has zero bytes, as UTF-16 does; UTF-8 text is expected")
        : error;
  }
}
