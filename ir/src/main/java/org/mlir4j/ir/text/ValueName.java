package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/**
 * {@code %name} or {@code %name#1}, as it was read. Once its type is known, {@link
 * OpParser#resolve} gives the value. The parser reuses the object when the op is made.
 */
public final class ValueName {
  static final int LONGEST_EXACT = 9;

  private final byte[] text;
  int start;
  int end;

  /** Names of up to {@link #LONGEST_EXACT} bytes are equal if this is. */
  long hash;

  int number;

  ValueName(byte[] text) {
    this.text = text;
  }

  /** Becomes the name whose sigil is at an offset, and returns where that ends. */
  int read(int sigil, int limit) {
    byte[] bytes = text;
    int at = sigil + 1;
    boolean[] isPart = Scanner.partsOfName(at < limit ? bytes[at] : 0);
    long sum = 0;
    for (; at < limit && isPart[bytes[at] & 0xFF]; at++) {
      sum = 131 * sum + bytes[at];
    }
    start = sigil;
    end = at;
    hash = sum;
    number = 0;
    return at;
  }

  /** Where it stands, for {@link Scanner#errorAt}. */
  public int offset() {
    return start;
  }

  String spelling(int member) {
    String name = new String(text, start, end - start, ISO_8859_1);
    return member == 0 ? name : name + "#" + member;
  }

  @Override
  public String toString() {
    return spelling(number);
  }
}
