package org.mlir4j.ir.bytecode;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;

/** Reads numbers from a part of a file, and never past its end. */
final class Cursor {
  final byte[] bytes;
  int position;
  int end;
  private final String file;

  /** The offset in the file of the array's first byte. */
  private final long base;

  Cursor(String file, long base, byte[] bytes, int position, int end) {
    this.file = file;
    this.base = base;
    this.bytes = bytes;
    this.position = position;
    this.end = end;
  }

  long offset() {
    return base + position;
  }

  int remaining() {
    return end - position;
  }

  Cursor range(int from, int to) {
    return new Cursor(file, base, bytes, from, to);
  }

  /** Takes this many bytes, as a cursor of their own. */
  Cursor take(long size) {
    int length = fitting(size);
    position += length;
    return range(position - length, position);
  }

  byte[] rest() {
    return Arrays.copyOfRange(bytes, position, end);
  }

  int next() {
    if (position >= end) {
      throw error("the data ends too early");
    }
    return bytes[position++] & 0xFF;
  }

  /** The low zero bits of the first byte count the bytes that follow. */
  long number() {
    int at = position;
    if (at < end && (bytes[at] & 1) != 0) {
      position = at + 1;
      return (bytes[at] & 0xFF) >> 1;
    }
    return longNumber();
  }

  private long longNumber() {
    int first = next();
    int more =
        first == 0
            ? 8
            : (first & 2) != 0 ? 1 : (first & 4) != 0 ? 2 : Integer.numberOfTrailingZeros(first);
    if (more > end - position) {
      throw error("the data ends inside a number");
    }
    long value = 0;
    for (int i = position + more - 1; i >= position; i--) {
      value = value << 8 | (bytes[i] & 0xFF);
    }
    position += more;
    return first == 0 ? value : value << (7 - more) | first >> (more + 1);
  }

  /** Reads how many things follow, of which each takes at least a byte. */
  int count() {
    return fitting(number());
  }

  int fitting(long count) {
    if (count < 0 || count > end - position) {
      throw error(
          "a size of %s is more than the %s bytes that are left",
          Long.toUnsignedString(count), remaining());
    }
    return (int) count;
  }

  /** Reads a position in a table of this size. */
  int index(int size, String noun) {
    return within(number(), size, noun);
  }

  int within(long index, int size, String noun) {
    if (index < 0 || index >= size) {
      throw error(
          "there is no %s number %s, as there are only %s",
          noun, Long.toUnsignedString(index), size);
    }
    return (int) index;
  }

  /** Takes a section that stands inside another. */
  Cursor section(Wire.Section expected) {
    int id = next();
    if ((id & ~Wire.ALIGNED) != expected.id) {
      throw error("expected a section of %s", expected.noun());
    }
    long size = number();
    if (id != expected.id) {
      long padding = padding(number());
      take(padding);
    }
    return take(size);
  }

  /** How many bytes lie between here and the next multiple of an alignment. */
  long padding(long alignment) {
    if (alignment > 1 << 30 || alignment < 0 || Long.bitCount(alignment) != 1) {
      throw error(
          "an alignment must be a power of two below 2 GiB, not %s",
          Long.toUnsignedString(alignment));
    }
    return -offset() & (alignment - 1);
  }

  void requireEnd(String noun) {
    if (position != end) {
      throw error("%s bytes are left over after %s", remaining(), noun);
    }
  }

  MlirException error(String format, @Nullable Object... arguments) {
    return new Fault(
        new Diagnostic(
            Diagnostic.Severity.ERROR,
            null,
            file
                + ": at byte "
                + offset()
                + ": "
                + MlirException.of(format, arguments).diagnostic().message()));
  }

  /** Gives an error from elsewhere this offset. */
  MlirException placed(MlirException cause) {
    return cause instanceof Fault ? cause : error("%s", cause.diagnostic().message());
  }

  /** An error that names its offset. */
  private static final class Fault extends MlirException {
    private static final long serialVersionUID = 1;

    Fault(Diagnostic diagnostic) {
      super(diagnostic);
    }
  }
}
