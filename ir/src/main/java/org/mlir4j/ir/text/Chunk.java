package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mlir4j.ir.location.SourceFile;

/** A part of a source that is read as a file of its own. Lines are still counted in the whole. */
public record Chunk(SourceFile source, int start, int end) {
  /** The usual line between chunks. */
  public static final String MARKER = "// -----";

  /** All of a source. */
  public static Chunk whole(SourceFile source) {
    return new Chunk(source, source.start(), source.bytes().length);
  }

  /** The parts of a source between markers. A marker that goes on with a dash is none. */
  public static List<Chunk> split(SourceFile source, String marker) {
    if (source.isBytecode()) {
      return List.of(whole(source));
    }
    byte[] text = source.bytes();
    byte[] wanted = marker.getBytes(UTF_8);
    List<Chunk> chunks = new ArrayList<>();
    int start = source.start();
    for (int at = start; wanted.length > 0 && at + wanted.length <= text.length; at++) {
      int end = at + wanted.length;
      if (text[at] == wanted[0]
          && Arrays.equals(text, at, end, wanted, 0, wanted.length)
          && (end == text.length || text[end] != '-')) {
        chunks.add(new Chunk(source, start, at));
        start = end;
        at = end - 1;
      }
    }
    chunks.add(new Chunk(source, start, text.length));
    return chunks;
  }

  /** The chunk's text. */
  public String text() {
    return new String(source.bytes(), start, end - start, UTF_8);
  }
}
