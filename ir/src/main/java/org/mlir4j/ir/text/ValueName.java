package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/**
 * {@code %name} or {@code %name#1}, as it was read. Once its type is known, {@link
 * OpParser#resolve} gives the value.
 */
public final class ValueName {
  final byte[] text;
  final int start;
  final int end;
  final int number;

  ValueName(byte[] text, int start, int end, int number) {
    this.text = text;
    this.start = start;
    this.end = end;
    this.number = number;
  }

  /** Where it stands, for {@link Scanner#errorAt}. */
  public int offset() {
    return start;
  }

  ValueName withNumber(int other) {
    return new ValueName(text, start, end, other);
  }

  @Override
  public String toString() {
    String name = new String(text, start, end - start, ISO_8859_1);
    return number == 0 ? name : name + "#" + number;
  }
}
