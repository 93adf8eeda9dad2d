package org.mlir4j.ir.bytecode;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.mlir4j.ir.MlirException;

/** Bytes that are being written. */
final class Sink {
  private static final int LONGEST_NUMBER = 9;
  private static final int LATE_NUMBER = 5;
  byte[] bytes;
  int size;

  Sink() {
    this(64);
  }

  Sink(int capacity) {
    bytes = new byte[capacity];
  }

  private void grow(long more) {
    if (size + more > Wire.LARGEST_ARRAY) {
      throw MlirException.of(
          "the limit for a section of bytecode is 2 GiB; only resources may be larger");
    }
    bytes = Arrays.copyOf(bytes, Math.clamp(2L * size, (int) (size + more), Wire.LARGEST_ARRAY));
  }

  Sink put(int value) {
    if (size == bytes.length) {
      grow(1);
    }
    bytes[size++] = (byte) value;
    return this;
  }

  Sink put(ByteBuffer more) {
    int length = more.remaining();
    if (length > bytes.length - size) {
      grow(length);
    }
    more.get(more.position(), bytes, size, length);
    size += length;
    return this;
  }

  Sink put(byte[] more) {
    return put(ByteBuffer.wrap(more));
  }

  Sink put(Sink more) {
    return put(more.buffer());
  }

  ByteBuffer buffer() {
    return ByteBuffer.wrap(bytes, 0, size);
  }

  Sink number(long value) {
    if (bytes.length - size < LONGEST_NUMBER) {
      grow(LONGEST_NUMBER);
    }
    if (value >>> 7 == 0) {
      bytes[size++] = (byte) (value << 1 | 1);
    } else if (value >>> 56 != 0) {
      bytes[size++] = 0;
      size = store(size, value, Long.BYTES);
    } else {
      int length = 2;
      while (value >>> (7 * length) != 0) {
        length++;
      }
      size = store(size, (value << 1 | 1) << (length - 1), length);
    }
    return this;
  }

  Sink flagged(long value, boolean flag) {
    return number(value << 1 | (flag ? 1 : 0));
  }

  /** Leaves room for a number that {@link #fill} gives, and returns the offset after it. */
  int leaveRoom() {
    for (int i = 0; i < LATE_NUMBER; i++) {
      put(0);
    }
    return size;
  }

  void fill(int roomEnd, long value) {
    store(roomEnd - LATE_NUMBER, (value << 1 | 1) << (LATE_NUMBER - 1), LATE_NUMBER);
  }

  private int store(int at, long bits, int length) {
    for (int i = 0; i < length; i++) {
      bytes[at + i] = (byte) (bits >>> (8 * i));
    }
    return at + length;
  }

  void writeTo(OutputStream stream) throws IOException {
    stream.write(bytes, 0, size);
  }
}
