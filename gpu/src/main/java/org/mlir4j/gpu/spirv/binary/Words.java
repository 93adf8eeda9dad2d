package org.mlir4j.gpu.spirv.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IntegerType;

/** A growing run of instructions. One is written as {@code begin(opcode).add(..).end()}. */
final class Words {
  private int[] words = new int[16];
  private int size;
  private int start;

  int size() {
    return size;
  }

  Words begin(int opcode) {
    start = size;
    return add(opcode);
  }

  Words add(int word) {
    if (size == words.length) {
      words = Arrays.copyOf(words, 2 * size);
    }
    words[size++] = word;
    return this;
  }

  Words add(int[] more) {
    for (int word : more) {
      add(word);
    }
    return this;
  }

  /** Adds a string with its closing zero. */
  Words add(StringAttr text) {
    byte[] bytes = text.bytes();
    for (byte each : bytes) {
      if (each == 0) {
        throw MlirException.of("SPIR-V cannot hold %s, which has a zero byte", text);
      }
    }
    IntBuffer padded =
        ByteBuffer.wrap(Arrays.copyOf(bytes, bytes.length / 4 * 4 + 4))
            .order(ByteOrder.LITTLE_ENDIAN)
            .asIntBuffer();
    while (padded.hasRemaining()) {
      add(padded.get());
    }
    return this;
  }

  void end() {
    if (size - start > Codes.MOST_WORDS) {
      throw tooLong(size - start);
    }
    words[start] |= (size - start) << 16;
  }

  static MlirException tooLong(long count) {
    return MlirException.of(
        "an instruction would have %s words, and SPIR-V's limit is %s", count, Codes.MOST_WORDS);
  }

  void emit(int opcode, int... operands) {
    begin(opcode).add(operands).end();
  }

  void set(int position, int word) {
    words[position] = word;
  }

  void append(Words other) {
    if (size + other.size > words.length) {
      words = Arrays.copyOf(words, 2 * (size + other.size));
    }
    System.arraycopy(other.words, 0, words, size, other.size);
    size += other.size;
  }

  int[] toArray() {
    return Arrays.copyOf(words, size);
  }

  void copyTo(IntBuffer target) {
    target.put(words, 0, size);
  }

  /** The one or two words of a number. Those of a signed type are extended by the sign. */
  static int[] literal(WideInt bits, Type type) {
    long value =
        type instanceof IntegerType integer && integer.signedness() == IntegerType.Signedness.SIGNED
            ? bits.longValue()
            : bits.unsignedLongValue();
    return bits.width() > Integer.SIZE
        ? new int[] {(int) value, (int) (value >>> 32)}
        : new int[] {(int) value};
  }
}
