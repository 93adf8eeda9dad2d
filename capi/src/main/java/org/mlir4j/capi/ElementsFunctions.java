package org.mlir4j.capi;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.mlir4j.capi.Each.Bits;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.DenseStringsAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.Resource;
import org.mlir4j.ir.attribute.SparseElementsAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.ShapedType;

/** Dense arrays, resources, sparse constants, and what all constants with elements share. */
final class ElementsFunctions {
  private ElementsFunctions() {}

  static long mlirElementsAttrGetNumElements(ElementsAttr elements) {
    return elements.elementCount();
  }

  static boolean mlirElementsAttrIsValidIndex(ElementsAttr elements, long[] index) {
    ShapedType type = elements.type();
    return type.rank() == 0
        ? index.length == 0 || (index.length == 1 && index[0] == 0)
        : index.length == type.rank()
            && IntStream.range(0, index.length)
                .allMatch(i -> index[i] >= 0 && index[i] < type.size(i));
  }

  static Attribute mlirElementsAttrGetValue(ElementsAttr elements, long[] index) {
    if (!mlirElementsAttrIsValidIndex(elements, index)) {
      throw MlirException.of("%s is no index into %s", Arrays.toString(index), elements.type());
    }
    if (elements instanceof SparseElementsAttr sparse) {
      return sparseElementAt(sparse, index);
    }
    long position = 0;
    for (int i = 0; i < elements.type().rank(); i++) {
      position = position * elements.type().size(i) + index[i];
    }
    return elementAt(elements, position);
  }

  static Attribute elementAt(ElementsAttr elements, long position) {
    return switch (elements) {
      case DenseStringsAttr strings -> strings.elementAt(position).withType(strings.elementType());
      case DenseResourceAttr resource -> resource.toDense().elementAt(position);
      default -> ((DenseElementsAttr) elements).elementAt(position);
    };
  }

  private static Attribute sparseElementAt(SparseElementsAttr sparse, long[] index) {
    int rank = sparse.type().rank();
    for (long row = 0; row < sparse.values().elementCount(); row++) {
      long start = row * rank;
      if (IntStream.range(0, rank)
          .allMatch(i -> sparse.indices().integerAt(start + i).longValue() == index[i])) {
        return elementAt(sparse.values(), row);
      }
    }
    Type element = sparse.elementType();
    return DenseElementsAttr.canHold(element)
        ? DenseElementsAttr.ofBytes(
                sparse.type(), ByteBuffer.allocate(DenseElementsAttr.elementBytes(element)))
            .elementAt(0)
        : StringAttr.get(sparse.context(), "").withType(element);
  }

  static Attribute mlirSparseElementsAttribute(
      ShapedType type, DenseElementsAttr indices, ElementsAttr values) {
    return SparseElementsAttr.get(type, indices, values);
  }

  static Attribute mlirSparseElementsAttrGetIndices(SparseElementsAttr sparse) {
    return sparse.indices();
  }

  static ElementsAttr mlirSparseElementsAttrGetValues(SparseElementsAttr sparse) {
    return sparse.values();
  }

  @Each(
      value = "mlirAttributeIsADense%sArray",
      without = {"UInt8", "UInt16", "UInt32", "UInt64", "Index", "Float16", "BFloat16"})
  static boolean isArray(Element element, Attribute attribute) {
    return attribute instanceof DenseArrayAttr array
        && array.elementType() == element.type(array.context());
  }

  @Each(
      value = "mlirDense%sArrayGet",
      without = {"UInt8", "UInt16", "UInt32", "UInt64", "Index", "Float16", "BFloat16"})
  static Attribute array(Element element, Context context, long count, Pointer values) {
    MemorySegment array = element.array(count, values);
    return DenseArrayAttr.get(
        element.type(context),
        LongStream.range(0, count).map(i -> element.read(array, i)).toArray());
  }

  @Each(
      value = "mlirDense%sArrayGetElement",
      without = {"UInt8", "UInt16", "UInt32", "UInt64", "Index", "Float16", "BFloat16"})
  static Bits arrayElement(Element element, DenseArrayAttr array, long position) {
    if (!isArray(element, array)) {
      throw MlirException.of(
          "the array holds %s, not %s", array.elementType(), element.type(array.context()));
    }
    long bits = array.get(Positions.index(position, array.size()));
    return new Bits(element == Element.BOOL ? bits & 1 : bits);
  }

  static long mlirDenseArrayGetNumElements(DenseArrayAttr array) {
    return array.size();
  }

  /** The bytes stay the client's, who is told when the context no longer needs them. */
  static Attribute mlirUnmanagedDenseResourceElementsAttrGet(
      ShapedType type,
      String name,
      Pointer data,
      long size,
      long alignment,
      boolean mutable,
      Callback delete,
      Session session) {
    if (delete.isPresent()) {
      session.atEnd(() ->
          Callback.invoke(delete.function(), delete.userData(), data.address(), size, alignment));
    }
    return new DenseResourceAttr(
        type, new Resource(name).define(data.bytes(size), Math.toIntExact(alignment)));
  }

  @Each(
      value = "mlirUnmanagedDense%sResourceElementsAttrGet",
      without = {"Index", "Float16", "BFloat16"})
  static Attribute resource(
      Element element, ShapedType type, String name, long count, Pointer values) {
    element.requireFits(type);
    return new DenseResourceAttr(
        type,
        new Resource(name)
            .define(element.array(count, values), Math.ceilDiv(element.width, Byte.SIZE)));
  }

  @Each(
      value = "mlirDense%sResourceElementsAttrGetValue",
      without = {"Index", "Float16", "BFloat16"})
  static Bits resourceValue(Element element, DenseResourceAttr attribute, long position) {
    element.requireFits(attribute.type());
    return new Bits(
        element.read(
            Objects.requireNonNullElse(attribute.resource().segment(), MemorySegment.NULL),
            position));
  }
}
