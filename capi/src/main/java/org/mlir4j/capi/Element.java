package org.mlir4j.capi;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.type.ShapedType;

/** The C types of elements. In an array that C gives, a {@code BOOL} is an {@code int}. */
enum Element implements Each.Member {
  BOOL("Bool", "bool", 1),
  INT8("Int8", "int8_t", 8),
  UINT8("UInt8", "uint8_t", 8),
  INT16("Int16", "int16_t", 16),
  UINT16("UInt16", "uint16_t", 16),
  INT32("Int32", "int32_t", 32),
  UINT32("UInt32", "uint32_t", 32),
  INT64("Int64", "int64_t", 64),
  UINT64("UInt64", "uint64_t", 64),
  INDEX("Index", "uint64_t", 64),
  FLOAT("Float", "float", 32),
  DOUBLE("Double", "double", 64),
  FLOAT16("Float16", "uint16_t", 16),
  BFLOAT16("BFloat16", "uint16_t", 16);

  private final String spelling;
  private final String cType;
  final int width;

  Element(String spelling, String cType, int width) {
    this.spelling = spelling;
    this.cType = cType;
    this.width = width;
  }

  /** Dense arrays spell their elements as MLIR does. */
  @Override
  public String spelling(String pattern) {
    if (!pattern.contains("Array")) {
      return spelling;
    }
    return this == FLOAT || this == DOUBLE ? "F" + width : spelling.replaceFirst("^Int", "I");
  }

  @Override
  public String cType() {
    return cType;
  }

  /** The signless or float type of this size. */
  Type type(Context context) {
    return this == FLOAT ? context.f32() : this == DOUBLE ? context.f64() : context.integer(width);
  }

  /** Throws unless a constant's elements, or their halves, are as wide as these. */
  void requireFits(ShapedType type) {
    Type part = DenseElementsAttr.partType(type.elementType());
    if (!part.isNumber()
        || DenseElementsAttr.elementBytes(part) != Math.ceilDiv(width, Byte.SIZE)) {
      throw MlirException.of("the elements of %s are not of C type %s", type, cType);
    }
  }

  /** A view of an array that C gives, or for booleans a copy with a byte for each. */
  MemorySegment array(long count, Pointer elements) {
    if (this != BOOL) {
      return elements.bytes(count * (width / Byte.SIZE));
    }
    int[] ints = elements.bytes(count * Integer.BYTES).toArray(ValueLayout.JAVA_INT);
    byte[] bytes = new byte[ints.length];
    for (int i = 0; i < ints.length; i++) {
      bytes[i] = (byte) (ints[i] != 0 ? 1 : 0);
    }
    return MemorySegment.ofArray(bytes);
  }

  /** The bits of one element of such an array. */
  long read(MemorySegment array, long position) {
    long size = Math.ceilDiv(width, Byte.SIZE);
    Positions.check(position, array.byteSize() / size);
    long[] bits = {0};
    MemorySegment.copy(array, position * size, MemorySegment.ofArray(bits), 0, size);
    return bits[0];
  }
}
