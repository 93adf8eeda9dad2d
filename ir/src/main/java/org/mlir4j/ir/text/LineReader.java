package org.mlir4j.ir.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpShape;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.memo.Repeats;

/**
 * Reads an op without parsing it, if an earlier line differs only in the names of its operands.
 * Whatever else could change how a line reads must be equal too: the types of those operands, that
 * no two are the same value, the default dialect, whether results are named, and the token that
 * follows.
 */
final class LineReader {
  /** Shorter texts repeat too little. */
  private static final int SHORTEST_TEXT = 32 << 10;

  private static final int TEXT_PER_ENTRY = 64;
  private static final int MOST_ENTRIES = 1 << 16;
  private static final int LONGEST_LINE = 400;
  private static final int MOST_NAMES = 12;

  /**
   * The bytes that need a closer look: the start of a name, of a location, and of the next line.
   */
  private static final boolean[] SPECIAL = new boolean[256];

  static {
    for (char c : new char[] {'%', '(', '\n'}) {
      SPECIAL[c] = true;
    }
  }

  /** A line, and for each of its names which operand that is. */
  static final class Line {
    private final int hash;
    private final byte[] key;
    private final int[] operandOfName;
    private final OpShape shape;

    /** The default dialect, if the line relies on it. */
    private final @Nullable String dialect;

    private Line(
        int hash, byte[] key, int[] operandOfName, OpShape shape, @Nullable String dialect) {
      this.hash = hash;
      this.key = key;
      this.operandOfName = operandOfName;
      this.shape = shape;
      this.dialect = dialect;
    }
  }

  private final OpParser in;
  private final Repeats<Line> known;
  private final Value[] operands = new Value[MOST_NAMES];
  private final ValueName name;

  // The line that was scanned last.
  private final byte[] key = new byte[LONGEST_LINE + 1];
  private final Value[] named = new Value[MOST_NAMES];
  private int keyLength;
  private int nameCount;
  private int hash;
  private int end;

  /** Where a line starts that is worth keeping once it is parsed. */
  private int wanted = -1;

  /** The table that the readers of one text share, or null if it is too short for one. */
  static @Nullable Repeats<Line> tableFor(int textLength) {
    return textLength < SHORTEST_TEXT
        ? null
        : new Repeats<>(Math.min(MOST_ENTRIES, textLength / TEXT_PER_ENTRY));
  }

  LineReader(OpParser in, Repeats<Line> known) {
    this.in = in;
    this.known = known;
    name = new ValueName(in.text);
  }

  /** Takes the op whose name is next, if its line is known. */
  @Nullable Operation read(String defaultDialect, boolean hasResultNames) {
    int start = in.position;
    wanted = -1;
    if (!scan(start, hasResultNames)) {
      return null;
    }
    Line line = known.candidate(hash);
    if (line == null || line.hash != hash || !isKey(line.key)) {
      wanted = known.missedAgain(hash) ? start : -1;
      return null;
    }
    if (line.dialect != null && !line.dialect.equals(defaultDialect)) {
      return null;
    }
    for (int i = 0; i < nameCount; i++) {
      int operand = line.operandOfName[i];
      if (named[i].type() != line.shape.operandType(operand)) {
        return null;
      }
      operands[operand] = named[i];
    }
    in.advanceTo(end);
    return line.shape.create(operands, in.source, start);
  }

  /** Learns from an op that was just parsed from an offset, after {@link #read} did not know it. */
  void learn(int start, Operation op, String defaultDialect) {
    if (wanted != start
        || in.lastEnd != end
        || in.lookedAhead == in.position
        || in.lastLocated >= start
        || !in.scope.isShareable()
        || !OpShape.has(op)
        || op.operandCount() != nameCount) {
      return;
    }
    int[] operandOfName = new int[nameCount];
    for (int i = 0; i < nameCount; i++) {
      operandOfName[i] = op.allOperands().indexOf(named[i]);
      if (operandOfName[i] < 0) {
        return;
      }
    }
    boolean abbreviated = in.wordEnd(start) - start != op.opName().length();
    known.put(
        hash,
        new Line(
            hash,
            Arrays.copyOf(key, keyLength),
            operandOfName,
            new OpShape(op),
            abbreviated ? defaultDialect : null));
  }

  private boolean isKey(byte[] other) {
    byte[] own = key;
    int same = 0;
    while (same < other.length && other[same] == own[same]) {
      same++;
    }
    return same == other.length && same == keyLength;
  }

  /** Makes the key of a line. Returns false if it is too long, or its operands will not do. */
  private boolean scan(int start, boolean hasResultNames) {
    byte[] text = in.text;
    byte[] key = this.key;
    boolean[] special = SPECIAL;
    int limit = Math.min(in.end - start, LONGEST_LINE) + start;
    int length = 1;
    key[0] = (byte) (hasResultNames ? '=' : ' ');
    int sum = key[0];
    nameCount = 0;
    for (int at = start; at < limit; ) {
      byte c = text[at++];
      key[length++] = c;
      sum = 33 * sum + c;
      if (!special[c & 0xFF]) {
        continue;
      }
      if (c == '%') {
        at = scanOperand(at - 1);
      } else if (c == '\n' || endsWithLoc(length)) {
        keyLength = length;
        hash = sum;
        end = c == '\n' ? at - (key[length - 2] == '\r' ? 2 : 1) : at - " loc(".length();
        return c != '\n' || scanNextToken(at, limit);
      }
    }
    return false;
  }

  private boolean endsWithLoc(int length) {
    return length > 5
        && key[length - 2] == 'c'
        && key[length - 3] == 'o'
        && key[length - 4] == 'l'
        && key[length - 5] == ' ';
  }

  /**
   * Returns where it ends, or a place past any line unless it is a value that is new to this one.
   */
  private int scanOperand(int sigil) {
    int at = name.read(sigil, in.end);
    if (in.byteAt(at) == '#'
        && Scanner.isDigit(in.byteAt(at + 1))
        && !Scanner.isWordPart(in.byteAt(at + 2))) {
      name.number = in.text[at + 1] - '0';
      at += 2;
    }
    Value value = in.values.defined(name);
    for (int i = 0; i < nameCount; i++) {
      value = named[i] == value ? null : value;
    }
    if (value == null || nameCount == MOST_NAMES || in.byteAt(at) == '#') {
      return Integer.MAX_VALUE;
    }
    named[nameCount++] = value;
    return at;
  }

  /** Adds to the key the token after the line, by which the parser saw that the op had ended. */
  private boolean scanNextToken(int from, int limit) {
    byte[] text = in.text;
    int at = from;
    while (at < limit && text[at] == ' ') {
      at++;
    }
    int first = at < limit ? text[at] : 0;
    int tokenEnd =
        first == '%' || first == '}' || first == '^'
            ? at + 1
            : Scanner.isLetter(first) ? in.wordEnd(at) : Integer.MAX_VALUE;
    for (; at < tokenEnd && tokenEnd <= limit; at++) {
      key[keyLength++] = text[at];
      hash = 33 * hash + text[at];
    }
    return tokenEnd <= limit;
  }
}
