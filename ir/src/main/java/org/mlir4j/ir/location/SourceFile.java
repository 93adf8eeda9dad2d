package org.mlir4j.ir.location;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/**
 * The bytes of a text, and its name. Lines and columns are worked out only when they are asked for.
 */
public final class SourceFile {
  private final String name;
  private final byte[] bytes;
  private volatile int @Nullable [] lineStarts;

  /** A source that keeps, and does not copy, these UTF-8 bytes. */
  public SourceFile(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  /** A source with this text. */
  public static SourceFile of(String name, String text) {
    return new SourceFile(name, text.getBytes(UTF_8));
  }

  /** Reads a file, or throws an {@link MlirException} that says why it cannot. */
  public static SourceFile read(Path file) {
    try (InputStream in = new java.io.FileInputStream(file.toFile())) {
      if (file.toFile().length() > Integer.MAX_VALUE - 8) {
        throw MlirException.of("cannot read %s: the limit for a text is 2 GiB", file);
      }
      return new SourceFile(file.toString(), in.readAllBytes());
    } catch (IOException e) {
      throw MlirException.of("cannot read %s", e.getMessage());
    }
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
    int found = Arrays.binarySearch(lineStarts(), offset);
    return Math.max(1, found >= 0 ? found + 1 : -found - 1);
  }

  /** The column of an offset, in bytes, from 1. */
  public int column(int offset) {
    return Math.max(0, offset - lineStarts()[line(offset) - 1]) + 1;
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      IntStream.Builder found = IntStream.builder().add(start());
      for (int i = 0; i < bytes.length; i++) {
        if (bytes[i] == '\n') {
          found.add(i + 1);
        }
      }
      starts = found.build().toArray();
      lineStarts = starts;
    }
    return starts;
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
}
