package org.mlir4j.ir.text;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseStringsAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.FloatText;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.ShapedType;

/**
 * The elements of a constant as they are written: one, a hexadecimal string, or nested lists. They
 * are passed over at first, and read once the type that follows them is known.
 */
final class ElementsLiteral {
  private final Parser in;
  private final int start;
  private final int end;
  private final List<StringAttr> strings = new ArrayList<>(0);
  private byte[] bytes = {};
  private int size;

  /** Passes over a literal. It is followed by {@code >}, unless it holds indices. */
  ElementsLiteral(Parser in, boolean holdsIndices) {
    this.in = in;
    start = in.position;
    end = in.at('"') ? in.closingQuote(start) + 1 : holdsIndices ? indicesEnd() : elementsEnd();
    in.advanceTo(end);
  }

  private int elementsEnd() {
    byte[] text = in.text;
    int at = start;
    for (int limit = in.end; at < limit; at++) {
      int c = text[at];
      if (c == '>') {
        break;
      }
      if (c == '"' || c == '/') {
        at = c == '"' ? in.closingQuote(at) : in.lineEnd(at);
      }
    }
    return Math.min(at, in.end);
  }

  private int indicesEnd() {
    for (int depth = 0;
        in.peek != Scanner.END && !in.at('>') && !(depth == 0 && in.at(','));
        in.advanceTo(in.position + 1)) {
      depth += in.at('[') ? 1 : in.at(']') ? -1 : 0;
    }
    return in.position;
  }

  /** The sizes of the first list at each depth; null if it is not a list. */
  long @Nullable [] shape() {
    in.advanceTo(start);
    List<Long> sizes = new ArrayList<>();
    if (in.at('[')) {
      measure(sizes, 0);
    }
    return sizes.isEmpty() ? null : sizes.stream().mapToLong(Long::longValue).toArray();
  }

  private int measure(List<Long> sizes, int depth) {
    if (in.accept('(')) {
      while (in.position < end && !in.accept(')')) {
        in.advanceTo(in.position + 1);
      }
    } else if (in.at('"')) {
      in.string();
    } else if (!in.at('[')) {
      while (in.position < end && !in.at(',') && !in.at(']')) {
        in.advanceTo(in.position + 1);
      }
    } else {
      boolean first = sizes.size() == depth && sizes.add(0L);
      long count = in.delimited('[', () -> in.nested(() -> measure(sizes, depth + 1)), ']').size();
      if (first) {
        sizes.set(depth, count);
      }
    }
    return depth;
  }

  /** Reads the literal as a type. */
  ElementsAttr read(ShapedType type) {
    in.advanceTo(start);
    Type element = type.elementType();
    boolean numbers = DenseElementsAttr.canHold(element);
    if (numbers && in.at('"')) {
      return fromHex(type, Hex.read(in, end - 1));
    }
    if (numbers) {
      allocate(
          in.at('[') ? Math.min(type.elementCount(), (end - start) / 2) : 1,
          DenseElementsAttr.elementBytes(element));
    }
    if (in.at('[')) {
      readLists(type);
    } else if (start < end) {
      readElement(element);
    } else if (type.elementCount() > 0) {
      throw MlirException.of("%s needs elements", type);
    }
    if (in.position < end) {
      throw in.expected("the end of the elements");
    }
    return numbers
        ? DenseElementsAttr.ofBytes(type, ByteBuffer.wrap(bytes, 0, size))
        : DenseStringsAttr.get(type, strings);
  }

  private void allocate(long count, int stride) {
    if (count * stride > Integer.MAX_VALUE - Long.BYTES) {
      throw MlirException.of("the limit for a dense constant is 2 GiB");
    }
    bytes = new byte[(int) (count * stride)];
  }

  /** Without recursion: {@code counts} has how many members each open list has had. */
  private void readLists(ShapedType type) {
    int rank = type.rank();
    long[] counts = new long[rank];
    int depth = -1;
    do {
      if (depth + 1 < rank) {
        if (!in.accept('[')) {
          throw otherShape(type);
        }
        counts[++depth] = 0;
        if (!in.at(']')) {
          continue;
        }
      } else {
        if (depth < 0) {
          throw otherShape(type);
        }
        counts[depth] = readRow(type, type.size(depth));
      }
      while (depth >= 0 && in.accept(']')) {
        if (counts[depth] != type.size(depth)) {
          throw otherShape(type);
        }
        if (--depth >= 0 && ++counts[depth] > type.size(depth)) {
          throw otherShape(type);
        }
      }
      if (depth >= 0 && counts[depth] == type.size(depth) && in.at(',')) {
        throw otherShape(type);
      }
      if (depth >= 0 && !in.accept(',')) {
        throw in.expected("',' or ']'");
      }
    } while (depth >= 0);
  }

  private long readRow(ShapedType type, long length) {
    Type element = type.elementType();
    boolean single = element instanceof FloatType real && real.format() == FloatFormat.F32;
    long count = 0;
    do {
      if (in.at('[') || count++ == length || type.elementCount() == 0) {
        throw otherShape(type);
      }
      if (!(single && readSingle())) {
        readElement(element);
      }
    } while (in.accept(','));
    return count;
  }

  private MlirException otherShape(ShapedType type) {
    return in.error("these elements do not have the shape of %s", type);
  }

  /** Reads an {@code f32} with a point, as weights are written, without making an object. */
  private boolean readSingle() {
    boolean negative = in.at('-');
    int first = negative ? in.position + 1 : in.position;
    int last = NumberLiteral.realEnd(in, first);
    if (last < 0) {
      return false;
    }
    float value = (float) FloatText.parse(in.text, first, last);
    int bits = Float.floatToRawIntBits(negative ? -value : value);
    for (int shift = 0; shift < Float.SIZE; shift += Byte.SIZE) {
      bytes[size++] = (byte) (bits >> shift);
    }
    in.advanceTo(last);
    return true;
  }

  private void readElement(Type element) {
    if (element instanceof ComplexType complex) {
      in.expect('(');
      readElement(complex.elementType());
      in.expect(',');
      readElement(complex.elementType());
      in.expect(')');
    } else if (element.isNumber()) {
      WideInt bits =
          element instanceof IntegerType integer
              ? in.integer(integer)
              : NumberLiteral.read(in).toBits(element);
      int stride = DenseElementsAttr.elementBytes(element);
      if (stride > Long.BYTES) {
        bits.write(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), size);
      }
      for (int i = 0; i < stride && stride <= Long.BYTES; i++) {
        bytes[size + i] = (byte) (bits.unsignedLongValue() >> (Byte.SIZE * i));
      }
      size += stride;
    } else {
      strings.add(in.stringAttribute());
    }
  }

  private static DenseElementsAttr fromHex(ShapedType type, byte[] data) {
    Type part = DenseElementsAttr.partType(type.elementType());
    if (type.elementType() instanceof IntegerType && part.bitWidth() == 1) {
      return fromBits(type, data);
    }
    int stride = DenseElementsAttr.elementBytes(part);
    int padding = Byte.SIZE * stride - part.bitWidth();
    for (int at = stride - 1; padding > 0 && at < data.length; at += stride) {
      data[at] &= (byte) (0xFF >> padding);
    }
    return DenseElementsAttr.ofBytes(type, ByteBuffer.wrap(data));
  }

  /** Booleans are packed eight to a byte. One byte of equal bits stands for any number. */
  private static DenseElementsAttr fromBits(ShapedType type, byte[] data) {
    boolean splat = data.length == 1 && (data[0] == 0 || data[0] == -1);
    if (!splat && data.length != Math.ceilDiv(type.elementCount(), Byte.SIZE)) {
      throw MlirException.of("%s bytes are not the bits of %s", data.length, type);
    }
    byte[] each =
        new byte[splat ? 1 : (int) Math.min(type.elementCount(), Integer.MAX_VALUE - Long.BYTES)];
    for (int i = 0; i < each.length; i++) {
      each[i] = (byte) ((data[i / Byte.SIZE] >> (i % Byte.SIZE)) & 1);
    }
    return DenseElementsAttr.ofBytes(type, ByteBuffer.wrap(each));
  }
}
