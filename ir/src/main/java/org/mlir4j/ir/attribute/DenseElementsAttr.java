package org.mlir4j.ir.attribute;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.text.ElementsPrinter;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.ShapedType;

/**
 * {@code dense<[1, 2]> : tensor<2xi32>}: numbers or complex numbers, packed in row-major order.
 * When all are equal only one is kept. Large ones are not uniqued, so that they can be collected.
 */
public final class DenseElementsAttr extends Attribute implements ElementsAttr {
  private static final int LARGEST_UNIQUED_BYTES = 256;

  private final ShapedType type;
  private final ByteBuffer data;
  private final int stride;

  private DenseElementsAttr(ShapedType type, ByteBuffer data) {
    super(type.context(), type, data);
    this.type = type;
    this.data = data;
    stride = elementBytes(type.elementType());
  }

  /** Whether elements of this type can be packed. */
  public static boolean canHold(Type element) {
    return element.isNumber() || element instanceof ComplexType;
  }

  /** The bytes that one element takes. Each number takes whole bytes, also an {@code i1}. */
  public static int elementBytes(Type element) {
    return element instanceof ComplexType complex
        ? 2 * elementBytes(complex.elementType())
        : Math.max(1, Math.ceilDiv(element.bitWidth(), Byte.SIZE));
  }

  /**
   * The constant of one element, or of all, in little-endian bytes with zero padding bits. It keeps
   * the buffer.
   */
  public static DenseElementsAttr ofBytes(ShapedType type, ByteBuffer bytes) {
    if (!type.hasStaticShape() || !canHold(type.elementType())) {
      throw MlirException.of(
          "a dense constant needs a static shape and numbers as elements, which %s has not", type);
    }
    int stride = elementBytes(type.elementType());
    int size = bytes.remaining();
    if (size != stride && (size % stride != 0 || size / stride != type.elementCount())) {
      throw MlirException.of("%s bytes are not the elements of %s", size, type);
    }
    ByteBuffer data = bytes.slice();
    if (size > stride && data.slice(0, size - stride).equals(data.slice(stride, size - stride))) {
      data = ByteBuffer.allocate(stride).put(0, data, 0, stride);
    }
    DenseElementsAttr attribute = new DenseElementsAttr(type, data.order(ByteOrder.LITTLE_ENDIAN));
    return data.limit() <= LARGEST_UNIQUED_BYTES ? type.context().unique(attribute) : attribute;
  }

  /**
   * The constant of these bit patterns: one for each element, or one for all. A complex number
   * takes two.
   */
  public static DenseElementsAttr ofIntegers(ShapedType type, List<WideInt> values) {
    Type part = partType(type.elementType());
    int size = elementBytes(part);
    ByteBuffer bytes =
        ByteBuffer.allocate(Math.multiplyExact(size, values.size())).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i).width() != part.bitWidth()) {
        throw MlirException.of(
            "a value of %s bits cannot be an element of %s", values.get(i).width(), type);
      }
      values.get(i).write(bytes, i * size);
    }
    return ofBytes(type, bytes);
  }

  /** As {@link #ofIntegers}, for floats. */
  public static DenseElementsAttr ofFloats(ShapedType type, List<WideFloat> values) {
    return ofIntegers(type, values.stream().map(WideFloat::bits).toList());
  }

  /** The constant of these numbers in row-major order, each rounded to the float element type. */
  public static DenseElementsAttr ofDoubles(ShapedType type, double... values) {
    if (!(type.elementType() instanceof FloatType element)) {
      throw MlirException.of("%s does not hold floats", type);
    }
    return ofFloats(
        type,
        Arrays.stream(values).mapToObj(value -> WideFloat.of(element.format(), value)).toList());
  }

  /** The constant whose every element is this integer or float attribute. */
  public static DenseElementsAttr splat(ShapedType type, Attribute element) {
    return ofIntegers(
        type,
        List.of(
            element instanceof FloatAttr real
                ? real.value().bits()
                : ((IntegerAttr) element).value()));
  }

  /** The type of one number: an element, or half of a complex one. */
  public static Type partType(Type element) {
    return element instanceof ComplexType complex ? complex.elementType() : element;
  }

  @Override
  public ShapedType type() {
    return type;
  }

  @Override
  public boolean isSplat() {
    return data.limit() == stride;
  }

  /** The packed elements, read-only: only one if this {@link #isSplat}. */
  public ByteBuffer bytes() {
    return data.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The bits of an element, or of its real part. */
  public WideInt integerAt(long index) {
    return partAt(index, 0);
  }

  /** An element that is a float, or its real part. */
  public WideFloat floatAt(long index) {
    return WideFloat.ofBits(((FloatType) partType(elementType())).format(), integerAt(index));
  }

  /** The bits of an element's real part, for 0, or imaginary part, for 1. */
  public WideInt partAt(long index, int part) {
    int start = isSplat() ? 0 : Math.toIntExact(index * stride);
    return WideInt.read(data, start + part * stride / 2, partType(elementType()).bitWidth());
  }

  /** An element as an attribute. A complex one is an array of two. */
  public Attribute elementAt(long index) {
    return elementType() instanceof ComplexType
        ? ArrayAttr.get(context(), List.of(attributeAt(index, 0), attributeAt(index, 1)))
        : attributeAt(index, 0);
  }

  private Attribute attributeAt(long index, int part) {
    Type scalar = partType(elementType());
    return scalar instanceof FloatType real
        ? FloatAttr.get(real, WideFloat.ofBits(real.format(), partAt(index, part)))
        : IntegerAttr.get(scalar, partAt(index, part));
  }

  /**
   * The same bytes as another type of as many elements, or of any number if this {@link #isSplat}.
   */
  public DenseElementsAttr withType(ShapedType other) {
    return ofBytes(other, data);
  }

  @Override
  public void printInFull(Printer printer) {
    new ElementsPrinter(printer).print(this);
  }
}
