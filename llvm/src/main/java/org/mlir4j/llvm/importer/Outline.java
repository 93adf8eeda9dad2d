package org.mlir4j.llvm.importer;

import java.util.Arrays;

/** The text of an instruction without the names of its operands, and those names. */
final class Outline {
  static final int LONGEST = 256;

  /** The bytes that start a name, end the instruction, or make it unfit. */
  private static final boolean[] SPECIAL = new boolean[256];

  static {
    for (char c : "%\n!\";/".toCharArray()) {
      SPECIAL[c] = true;
    }
  }

  private final Lexer in;
  private final Unit unit;
  private final byte[] text = new byte[LONGEST];
  private int length;
  int hash;
  final Word[] names = new Word[LONGEST];

  /** Where the text starts, and then where each name ends. */
  final int[] afterName = new int[LONGEST + 1];

  int nameCount;

  /** Where the first token after the instruction is. */
  int next;

  Outline(Lexer in, Unit unit) {
    this.in = in;
    this.unit = unit;
  }

  /**
   * Takes the outline of the instruction that comes next, which stays unread. It ends with its line
   * or before its metadata. Returns false if it is long, has strings or comments, or may go on.
   */
  boolean scan() {
    byte[] source = unit.source.bytes();
    byte[] kept = text;
    boolean[] special = SPECIAL;
    int start = in.offset();
    int limit = start + Math.min(unit.chunk.end() - start, LONGEST);
    int size = 0;
    int sum = 0;
    nameCount = 0;
    afterName[0] = start;
    for (int at = start; at < limit; ) {
      byte c = source[at++];
      kept[size++] = c;
      sum = 33 * sum + c;
      if (!special[c & 0xff]) {
        continue;
      }
      if (c != '%') {
        length = size;
        hash = sum;
        return endsAt(at - 1, source, start);
      }
      Word name = in.plainNameAt(at);
      if (name == null) {
        return false;
      }
      if (!unit.namesType(name)) {
        at += name.spelling.length;
        names[nameCount++] = name;
        afterName[nameCount] = at;
      }
    }
    return false;
  }

  private boolean endsAt(int at, byte[] source, int start) {
    if (source[at] != '\n') {
      next = at - 2;
      return source[at] == '!' && next > start && source[next] == ',' && source[at - 1] == ' ';
    }
    in.moveTo(at);
    next = in.offset();
    boolean ends =
        in.peek() == '%'
            || in.at("br")
            || in.at("store")
            || in.at("call")
            || in.at("ret")
            || in.peek() == '}';
    in.moveTo(start);
    return ends;
  }

  boolean spells(byte[] known) {
    return Lexer.spells(known, text, 0, length);
  }

  byte[] text() {
    return Arrays.copyOf(text, length);
  }
}
