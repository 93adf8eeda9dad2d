package org.mlir4j.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.xref.Mention;

/**
 * One version of a document. It turns byte offsets into the protocol's lines and UTF-16 columns.
 */
final class Text {
  /** The last answer, from which the next one on a long line is counted. */
  private record Place(int offset, int line, int column) {}

  private final SourceFile source;
  private final int[] lineStarts;
  private volatile Place last = new Place(0, 0, 0);

  Text(SourceFile source) {
    this(
        source,
        IntStream.concat(
                IntStream.of(0), IntStream.of(lineStarts(source.bytes(), 0, source.bytes().length)))
            .toArray());
  }

  private Text(SourceFile source, int[] lineStarts) {
    this.source = source;
    this.lineStarts = lineStarts;
  }

  /** Where lines start after the line ends between two offsets. */
  private static int[] lineStarts(byte[] bytes, int from, int to) {
    IntStream.Builder starts = IntStream.builder();
    for (int at = from; at < to; at++) {
      if (bytes[at] == '\n'
          || (bytes[at] == '\r' && (at + 1 == bytes.length || bytes[at + 1] != '\n'))) {
        starts.add(at + 1);
      }
    }
    return starts.build().toArray();
  }

  SourceFile source() {
    return source;
  }

  byte[] bytes() {
    return source.bytes();
  }

  String slice(int start, int end) {
    return new String(bytes(), start, end - start, UTF_8);
  }

  /** This text with a range, or all of it, replaced. */
  Text replace(@Nullable Range range, String replacement) {
    if (range == null) {
      return new Text(SourceFile.of(source.name(), replacement));
    }
    byte[] inserted = replacement.getBytes(UTF_8);
    int start = offset(range.getStart());
    int end = Math.max(start, offset(range.getEnd()));
    int growth = inserted.length - (end - start);
    byte[] edited = Arrays.copyOf(bytes(), bytes().length + growth);
    System.arraycopy(inserted, 0, edited, start, inserted.length);
    System.arraycopy(bytes(), end, edited, end + growth, bytes().length - end);
    // The byte before the edit may be half of a line end.
    int from = Math.max(0, start - 1);
    int kept = line(from) + 1;
    int moved = line(end) + 1;
    int[] fresh = lineStarts(edited, from, end + growth);
    int[] starts = Arrays.copyOf(lineStarts, kept + fresh.length + lineStarts.length - moved);
    System.arraycopy(fresh, 0, starts, kept, fresh.length);
    for (int i = moved; i < lineStarts.length; i++) {
      starts[kept + fresh.length + i - moved] = lineStarts[i] + growth;
    }
    return new Text(new SourceFile(source.name(), edited), starts);
  }

  private int line(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found : -found - 2;
  }

  int lineStart(int offset) {
    return lineStarts[line(offset)];
  }

  int lineEnd(int offset) {
    int at = offset;
    while (!isLineEnd(at)) {
      at++;
    }
    return at;
  }

  private boolean isLineEnd(int at) {
    return at == bytes().length || bytes()[at] == '\n' || bytes()[at] == '\r';
  }

  /** How many UTF-16 units the character that starts with a byte has; none if no character does. */
  private static int units(byte first) {
    return (first & 0xC0) == 0x80 ? 0 : (first & 0xF8) == 0xF0 ? 2 : 1;
  }

  /** A position past the end of its line, or of the text, means that end. */
  int offset(Position position) {
    if (position.getLine() >= lineStarts.length) {
      return bytes().length;
    }
    int at = lineStarts[Math.max(0, position.getLine())];
    for (int column = 0;
        !isLineEnd(at) && (column < position.getCharacter() || units(bytes()[at]) == 0);
        at++) {
      column += units(bytes()[at]);
    }
    return at;
  }

  Position position(int offset) {
    int line = line(offset);
    Place known = last;
    Place from =
        known.line == line && known.offset <= offset ? known : new Place(lineStarts[line], line, 0);
    int column = from.column;
    for (int at = from.offset; at < offset; at++) {
      column += units(bytes()[at]);
    }
    last = new Place(offset, line, column);
    return new Position(line, column);
  }

  Range range(int start, int end) {
    return new Range(position(start), position(end));
  }

  /** The name, word or string that starts at an offset, or else one character. */
  Range token(int start) {
    if (isLineEnd(start)) {
      return range(start, start);
    }
    if (bytes()[start] == '"') {
      return range(start, stringEnd(start));
    }
    if (isWordPart(start) || Mention.Kind.of(bytes()[start]) != null) {
      return range(start, wordEnd(start + 1));
    }
    int end = start + 1;
    while (!isLineEnd(end) && units(bytes()[end]) == 0) {
      end++;
    }
    return range(start, end);
  }

  /** After the closing quote, or at the end of the line if there is none. */
  private int stringEnd(int start) {
    int at = start + 1;
    while (!isLineEnd(at) && bytes()[at] != '"') {
      at += bytes()[at] == '\\' && !isLineEnd(at + 1) ? 2 : 1;
    }
    return isLineEnd(at) ? at : at + 1;
  }

  /** Where the word that ends at an offset starts. It is empty if none does. */
  int wordStart(int end) {
    int start = end;
    while (start > 0 && isWordPart(start - 1)) {
      start--;
    }
    return start;
  }

  int wordEnd(int start) {
    int end = start;
    while (end < bytes().length && isWordPart(end)) {
      end++;
    }
    return end;
  }

  private boolean isWordPart(int at) {
    int c = bytes()[at];
    return c > 0 && (Character.isLetterOrDigit(c) || c == '_' || c == '$' || c == '.');
  }
}
