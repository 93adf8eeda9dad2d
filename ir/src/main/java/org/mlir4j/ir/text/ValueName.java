package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/**
 * {@code %name} or {@code %name#1}, as it was read. Once its type is known, {@link
 * OpParser#resolve} gives the value. The parser reuses the object when the op is made.
 */
public final class ValueName {
  private final byte[] text;
  int start;
  int end;
  int hash;
  int number;

  ValueName(byte[] text) {
    this.text = text;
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
