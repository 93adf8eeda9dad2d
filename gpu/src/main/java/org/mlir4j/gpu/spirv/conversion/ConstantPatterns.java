package org.mlir4j.gpu.spirv.conversion;

import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.type.SpirvArrayType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;

/** Lowers the constants of arith and index. */
final class ConstantPatterns {

  private ConstantPatterns() {}

  /** A tensor becomes a flat array, and each number takes the converted type if it fits. */
  static Value lower(Operation op, SpirvBuilder b) {
    Type type = b.resultType(op);
    Attribute value =
        op.attribute("value") instanceof DenseResourceAttr resource
            ? resource.toDense()
            : op.attribute("value");
    if (!(value instanceof DenseElementsAttr dense)) {
      return b.constant(type, number(value, type));
    }
    if (SpirvType.isScalar(type)) {
      return b.constant(type, number(dense.elementAt(0), type));
    }
    ShapedType flat =
        type instanceof SpirvArrayType array
            ? RankedTensorType.get(array.elementType(), array.count())
            : (VectorType) type;
    Type element = flat.elementType();
    if (element == dense.elementType()) {
      return b.constant(type, dense.withType(flat));
    }
    if (dense.isSplat()) {
      return b.constant(type, DenseElementsAttr.splat(flat, number(dense.elementAt(0), element)));
    }
    List<Attribute> numbers =
        LongStream.range(0, dense.elementCount())
            .mapToObj(i -> number(dense.elementAt(i), element))
            .toList();
    return b.constant(
        type,
        element instanceof FloatType
            ? DenseElementsAttr.ofFloats(
                flat, numbers.stream().map(each -> ((FloatAttr) each).value()).toList())
            : DenseElementsAttr.ofIntegers(
                flat, numbers.stream().map(each -> ((IntegerAttr) each).value()).toList()));
  }

  private static Attribute number(@Nullable Attribute value, Type type) {
    if (value instanceof FloatAttr real) {
      return real.type() == type
          ? real
          : type instanceof FloatType
              ? FloatAttr.get(type, real.value().doubleValue())
              : IntegerAttr.get(type, real.value().bits());
    }
    if (value instanceof IntegerAttr integer) {
      int width = type.bitWidth();
      if (integer.value().significantBits() <= width || integer.value().activeBits() <= width) {
        return IntegerAttr.get(type, integer.value().resize(width, true));
      }
    }
    throw new Unsupported(value + " is not a number that fits " + type);
  }
}
