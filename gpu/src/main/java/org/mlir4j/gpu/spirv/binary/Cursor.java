package org.mlir4j.gpu.spirv.binary;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.EnumDefinition;
import org.mlir4j.ir.definition.ParametricDefinition;
import org.mlir4j.ir.number.WideInt;

/** A place in a binary: in one instruction, from which words are taken in turn. */
final class Cursor {
  private final Context context;
  private final int[] words;
  private int start;
  private int position;
  private int end = Codes.HEADER_WORDS;

  private Cursor(Context context, int[] words) {
    this.context = context;
    this.words = words;
  }

  /** Stands before the first instruction. */
  static Cursor of(Context context, byte[] binary) {
    if (binary.length < Codes.HEADER_WORDS * Integer.BYTES) {
      throw MlirException.of(
          "this is no SPIR-V binary: its %s byte(s) are too few for a header", binary.length);
    }
    ByteBuffer bytes = ByteBuffer.wrap(binary);
    if (bytes.getInt(0) != Codes.MAGIC
        && bytes.order(ByteOrder.LITTLE_ENDIAN).getInt(0) != Codes.MAGIC) {
      throw MlirException.of("this is no SPIR-V binary: it does not start with the magic number");
    }
    if (binary.length % Integer.BYTES != 0) {
      throw MlirException.of(
          "the SPIR-V binary is cut short: its %s bytes are not whole words", binary.length);
    }
    int[] words = new int[binary.length / Integer.BYTES];
    bytes.asIntBuffer().get(words);
    return new Cursor(context, words);
  }

  Context context() {
    return context;
  }

  int header(int index) {
    return words[index];
  }

  int length() {
    return words.length;
  }

  /** Another cursor at the same place. */
  Cursor copy() {
    Cursor copy = new Cursor(context, words);
    copy.start = start;
    copy.position = position;
    copy.end = end;
    return copy;
  }

  /** Goes to the next instruction, if there is one. */
  boolean next() {
    if (end == words.length) {
      return false;
    }
    start = end;
    position = start + 1;
    int count = words[start] >>> 16;
    if (count == 0 || count > words.length - start) {
      throw MlirException.of("it claims %s word(s), and %s are left", count, words.length - start);
    }
    end = start + count;
    return true;
  }

  int opcode() {
    return words[start] & 0xFFFF;
  }

  /** Says in which instruction an error arose. */
  MlirException locate(MlirException error) {
    return MlirException.of(
        "in the SPIR-V instruction at byte %s (opcode %s): %s",
        (long) start * Integer.BYTES, opcode(), error.diagnostic().message());
  }

  boolean hasMore() {
    return position < end;
  }

  void requireEnd() {
    if (hasMore()) {
      throw MlirException.of("it has %s word(s) too many", end - position);
    }
  }

  void skipRest() {
    position = end;
  }

  int word() {
    if (!hasMore()) {
      throw MlirException.of("it has too few words");
    }
    return words[position++];
  }

  int[] rest() {
    int[] rest = Arrays.copyOfRange(words, position, end);
    position = end;
    return rest;
  }

  /** The one or two words of a number of a scalar type. */
  WideInt literal(Type type) {
    long low = Integer.toUnsignedLong(word());
    return WideInt.of(
        type.bitWidth(), type.bitWidth() > Integer.SIZE ? low | (long) word() << 32 : low);
  }

  StringAttr string() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    while (true) {
      int word = word();
      for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
        if ((byte) (word >>> shift) == 0) {
          return StringAttr.ofBytes(context, bytes.toByteArray());
        }
        bytes.write(word >>> shift);
      }
    }
  }

  <E extends Enum<E>> E constant(EnumDefinition definition, Class<E> kind) {
    return constant(definition, kind, word());
  }

  static <E extends Enum<E>> E constant(EnumDefinition definition, Class<E> kind, int number) {
    E constant = definition.constant(kind, Integer.toUnsignedLong(number));
    if (constant == null) {
      throw MlirException.of(
          "%s is no known %s", Integer.toUnsignedString(number), kind.getSimpleName());
    }
    return constant;
  }

  /** The attribute of this name that stands for a number. */
  Attribute enumAttribute(String name, int number) {
    ParametricDefinition definition = context.attributeDefinition(name);
    IntegerAttr value = IntegerAttr.get(context.i32(), number);
    if (!definition.parameters().getFirst().kind().accepts(value)) {
      throw MlirException.of("%s is no known #%s", Integer.toUnsignedString(number), name);
    }
    return (Attribute) definition.get(value);
  }
}
