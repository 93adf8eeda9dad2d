package org.mlir4j.ir.bytecode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.DialectShape;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.ShapedType;

/**
 * The bytes of dense arrays and constants. A file packs a constant's {@code i1}s eight to a byte,
 * and gives an {@code i0} no room.
 */
final class PackedElements {
  private PackedElements() {}

  static Attribute readArray(Decoder in) {
    Type element = DenseArrayAttr.get(in.type()).elementType();
    int stride = DenseElementsAttr.elementBytes(element);
    int count = in.in.count();
    ByteBuffer bytes = in.blob();
    if (bytes.limit() != (long) count * stride) {
      throw MlirException.of("%s bytes are not %s elements of %s", bytes.limit(), count, element);
    }
    long[] values = new long[count];
    for (int i = 0; i < count; i++) {
      values[i] = WideInt.read(bytes, i * stride, element.bitWidth()).longValue();
    }
    return DenseArrayAttr.get(element, values);
  }

  static void write(DenseArrayAttr array, Encoder out) {
    int stride = DenseElementsAttr.elementBytes(array.elementType());
    ByteBuffer bytes = ByteBuffer.allocate(stride * array.size()).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < array.size(); i++) {
      WideInt.of(array.elementType().bitWidth(), array.get(i)).write(bytes, i * stride);
    }
    out.type(array.elementType()).number(array.size()).blob(bytes);
  }

  static Attribute readDense(Decoder in) {
    Type written = in.type();
    if (!(DialectShape.wrap(written) instanceof ShapedType type)) {
      throw MlirException.of("dense elements cannot have type %s", written);
    }
    ByteBuffer bytes = in.blob();
    if (!type.hasStaticShape() || !DenseElementsAttr.canHold(type.elementType())) {
      return DenseElementsAttr.ofBytes(type, bytes);
    }
    int width = DenseElementsAttr.partType(type.elementType()).bitWidth();
    if (width == 0 && type.elementCount() > 0) {
      return DenseElementsAttr.ofBytes(
          type, ByteBuffer.allocate(DenseElementsAttr.elementBytes(type.elementType())));
    }
    if (isBits(type)) {
      return DenseElementsAttr.ofBytes(type, unpack(bytes, type.elementCount()));
    }
    for (int stride = Math.ceilDiv(width, 8), at = stride - 1;
        width % 8 != 0 && at < bytes.limit();
        at += stride) {
      bytes.put(at, (byte) (bytes.get(at) & ((1 << (width % 8)) - 1)));
    }
    return DenseElementsAttr.ofBytes(type, bytes);
  }

  private static boolean isBits(ShapedType type) {
    return type.elementType() instanceof IntegerType integer && integer.bitWidth() == 1;
  }

  /** One byte of equal bits stands for all elements. */
  private static ByteBuffer unpack(ByteBuffer bits, long count) {
    if (bits.limit() == 1 && (bits.get(0) == 0 || bits.get(0) == -1)) {
      return bits.put(0, (byte) (bits.get(0) & 1));
    }
    if (count > Wire.LARGEST_ARRAY || bits.limit() != Math.ceilDiv(count, 8)) {
      throw MlirException.of("%s bytes are not %s bits", bits.limit(), count);
    }
    byte[] bytes = new byte[(int) count];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (bits.get(i >> 3) >> (i & 7) & 1);
    }
    return ByteBuffer.wrap(bytes);
  }

  static void write(DenseElementsAttr dense, Encoder out) {
    ByteBuffer bytes = dense.bytes();
    if (isBits(dense.type())) {
      byte[] bits = new byte[Math.ceilDiv(bytes.limit(), 8)];
      for (int i = 0; i < bytes.limit(); i++) {
        bits[i >> 3] |= (byte) (dense.isSplat() ? -bytes.get(0) : bytes.get(i) << (i & 7));
      }
      bytes = ByteBuffer.wrap(bits);
    } else if (DenseElementsAttr.partType(dense.elementType()).bitWidth() == 0) {
      bytes = ByteBuffer.allocate(0);
    }
    out.type(DialectShape.unwrap(dense.type())).blob(bytes);
  }
}
