package org.mlir4j.capi;

import static org.mlir4j.capi.Positions.index;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.capi.Each.Bits;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseStringsAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.ShapedType;

/** Dense constants. In raw data, as upstream's, an {@code i1} is one bit. */
final class DenseFunctions {
  private DenseFunctions() {}

  static boolean mlirAttributeIsADenseElements(Attribute attribute) {
    return attribute instanceof DenseElementsAttr || attribute instanceof DenseStringsAttr;
  }

  static boolean mlirAttributeIsADenseIntElements(Attribute attribute) {
    return attribute instanceof DenseElementsAttr dense && dense.elementType().isIntegerOrIndex();
  }

  static boolean mlirAttributeIsADenseFPElements(Attribute attribute) {
    return attribute instanceof DenseElementsAttr dense && dense.elementType() instanceof FloatType;
  }

  static Attribute mlirDenseElementsAttrGet(ShapedType type, List<Attribute> elements) {
    if (!DenseElementsAttr.canHold(type.elementType())) {
      return DenseStringsAttr.get(type, elements.stream().map(StringAttr.class::cast).toList());
    }
    return DenseElementsAttr.ofIntegers(
        type,
        elements.stream()
            .flatMap(element ->
                element instanceof ArrayAttr pair ? pair.elements().stream() : Stream.of(element))
            .map(part ->
                part instanceof FloatAttr real ? real.value().bits() : ((IntegerAttr) part).value())
            .toList());
  }

  static Attribute mlirDenseElementsAttrSplatGet(ShapedType type, Attribute element) {
    return mlirDenseElementsAttrGet(type, List.of(element));
  }

  @Each(
      value = "mlirDenseElementsAttr%sSplatGet",
      without = {"Int16", "UInt16", "Index", "Float16", "BFloat16"})
  static Attribute splat(Element element, ShapedType type, Bits value) {
    element.requireFits(type);
    return DenseElementsAttr.ofIntegers(
        type, List.of(WideInt.of(type.elementType().bitWidth(), value.bits())));
  }

  @Each(value = "mlirDenseElementsAttr%sGet", without = "Index")
  static Attribute get(Element element, ShapedType type, long count, Pointer values) {
    element.requireFits(type);
    return ofBytes(type, element.array(count, values).toArray(ValueLayout.JAVA_BYTE));
  }

  /** Clears the bits above each number, which C may have set. */
  private static Attribute ofBytes(ShapedType type, byte[] bytes) {
    Type part = DenseElementsAttr.partType(type.elementType());
    int size = DenseElementsAttr.elementBytes(part);
    int spare = part.bitWidth() % Byte.SIZE;
    for (int last = size - 1; spare != 0 && last < bytes.length; last += size) {
      bytes[last] = (byte) (bytes[last] & ((1 << spare) - 1));
    }
    return DenseElementsAttr.ofBytes(type, ByteBuffer.wrap(bytes));
  }

  static @Nullable Attribute mlirDenseElementsAttrRawBufferGet(
      ShapedType type, long size, Pointer data) {
    byte[] bytes = Memory.bytes(data.address(), size);
    long count = type.elementCount();
    if (!isBits(type)) {
      long stride = DenseElementsAttr.elementBytes(type.elementType());
      return size == stride || size == stride * count ? ofBytes(type, bytes) : null;
    }
    if (size == 1 && (bytes[0] == 0 || bytes[0] == -1)) {
      return ofBytes(type, bytes);
    }
    if (size != Math.ceilDiv(count, Byte.SIZE)) {
      return null;
    }
    byte[] spread = new byte[Math.toIntExact(count)];
    BitSet.valueOf(bytes).get(0, spread.length).stream().forEach(i -> spread[i] = 1);
    return ofBytes(type, spread);
  }

  private static boolean isBits(ShapedType type) {
    return type.elementType() instanceof IntegerType integer && integer.bitWidth() == 1;
  }

  static Pointer mlirDenseElementsAttrGetRawData(DenseElementsAttr dense, Session session) {
    return new Pointer(
        session
            .keep(
                dense,
                () -> isBits(dense.type()) ? packed(dense) : MemorySegment.ofBuffer(dense.bytes()))
            .address());
  }

  private static MemorySegment packed(DenseElementsAttr dense) {
    ByteBuffer spread = dense.bytes();
    byte[] bytes = new byte[Math.ceilDiv(spread.limit(), Byte.SIZE)];
    for (int i = 0; i < spread.limit(); i++) {
      bytes[i / Byte.SIZE] |=
          (byte) (dense.isSplat() ? -spread.get(i) : spread.get(i) << (i % Byte.SIZE));
    }
    return MemorySegment.ofArray(bytes);
  }

  static Attribute mlirDenseElementsAttrStringGet(ShapedType type, List<Borrowed> strings) {
    return DenseStringsAttr.get(
        type,
        strings.stream()
            .map(string -> StringAttr.ofBytes(type.context(), string.bytes()))
            .toList());
  }

  static Attribute mlirDenseElementsAttrReshapeGet(DenseElementsAttr dense, ShapedType type) {
    return dense.withType(type);
  }

  static boolean mlirDenseElementsAttrIsSplat(ElementsAttr dense) {
    return dense.isSplat();
  }

  static Attribute mlirDenseElementsAttrGetSplatValue(ElementsAttr dense) {
    return ElementsFunctions.elementAt(dense, 0);
  }

  static int mlirDenseElementsAttrGetBoolSplatValue(DenseElementsAttr dense) {
    return (int) splatValue(Element.BOOL, dense).bits();
  }

  @Each(
      value = "mlirDenseElementsAttrGet%sSplatValue",
      without = {"Bool", "Int16", "UInt16", "Index", "Float16", "BFloat16"})
  static Bits splatValue(Element element, DenseElementsAttr dense) {
    return value(element, dense, 0);
  }

  @Each(
      value = "mlirDenseElementsAttrGet%sValue",
      without = {"Float16", "BFloat16"})
  static Bits value(Element element, DenseElementsAttr dense, long position) {
    element.requireFits(dense.type());
    return new Bits(dense.integerAt(within(dense, position)).unsignedLongValue());
  }

  static Text mlirDenseElementsAttrGetStringSplatValue(DenseStringsAttr dense) {
    return new Text(dense.elementAt(0));
  }

  static Text mlirDenseElementsAttrGetStringValue(DenseStringsAttr dense, long position) {
    return new Text(dense.elementAt(within(dense, position)));
  }

  /** A splat may have more elements than an {@code int} counts. */
  private static int within(ElementsAttr dense, long position) {
    return dense.isSplat() && position >= 0 && position < dense.elementCount()
        ? 0
        : index(position, dense.elementCount());
  }
}
