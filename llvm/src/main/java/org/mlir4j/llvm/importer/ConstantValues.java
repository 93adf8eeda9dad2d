package org.mlir4j.llvm.importer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.importer.Constant.Kind;
import org.mlir4j.llvm.type.ArrayType;

/** Finds the attribute that holds a constant whole. */
final class ConstantValues {
  private ConstantValues() {}

  /** Null if the constant takes ops to make. */
  static @Nullable Attribute of(Constant constant) {
    return switch (constant.kind) {
      case NUMBER, TEXT -> constant.data(Attribute.class);
      case ZERO, SPLAT, AGGREGATE -> dense(constant);
      default -> null;
    };
  }

  private static @Nullable Attribute dense(Constant constant) {
    ShapedType type = shapeOf(constant.type);
    if (type == null) {
      return null;
    }
    if (constant.kind != Kind.AGGREGATE) {
      Attribute element =
          (constant.kind == Kind.ZERO
                  ? Constant.zero(type.elementType())
                  : constant.operands.getFirst())
              .number();
      return element == null ? null : DenseElementsAttr.splat(type, element);
    }
    if (!isNumbers(constant)) {
      return null;
    }
    long size = type.elementCount() * DenseElementsAttr.elementBytes(type.elementType());
    if (size > 1 << 30) {
      throw MlirException.of("a constant of %s bytes is too large to import", size);
    }
    ByteBuffer bytes = ByteBuffer.allocate((int) size).order(ByteOrder.LITTLE_ENDIAN);
    pack(constant, bytes, DenseElementsAttr.elementBytes(type.elementType()));
    return constant.type instanceof ArrayType array && array.elementType().isSignlessInteger(8)
        ? StringAttr.ofBytes(type.context(), bytes.array())
        : DenseElementsAttr.ofBytes(type, bytes.rewind());
  }

  /** The tensor or vector that has the shape of nested arrays of numbers. */
  private static @Nullable ShapedType shapeOf(Type type) {
    LongStream.Builder shape = LongStream.builder();
    Type element = type;
    while (element instanceof ArrayType array) {
      shape.add(array.length());
      element = array.elementType();
    }
    if (!element.elementOrSelf().isNumber() || VectorType.isScalable(element)) {
      return null;
    }
    if (!(element instanceof VectorType vector)) {
      return RankedTensorType.get(element, shape.build().toArray());
    }
    if (element == type) {
      return vector;
    }
    long[] lengths = shape.add(vector.elementCount()).build().toArray();
    return Arrays.stream(lengths).anyMatch(length -> length == 0)
        ? null
        : VectorType.get(vector.elementType(), lengths);
  }

  private static boolean isNumbers(Constant constant) {
    for (Constant member : constant.operands) {
      if (!isNumbers(member)) {
        return false;
      }
    }
    return constant.kind == Kind.NUMBER
        || constant.kind == Kind.TEXT
        || constant.kind == Kind.AGGREGATE
        || constant.kind == Kind.SPLAT;
  }

  private static void pack(Constant constant, ByteBuffer bytes, int stride) {
    switch (constant.kind) {
      case TEXT -> bytes.put(constant.data(StringAttr.class).bytes());
      case NUMBER -> {
        IntegerAttr integer = constant.integer();
        (integer != null ? integer.value() : constant.data(FloatAttr.class).value().bits())
            .write(bytes, bytes.position());
        bytes.position(bytes.position() + stride);
      }
      case SPLAT -> {
        for (long i = ((VectorType) constant.type).elementCount(); i > 0; i--) {
          pack(constant.operands.getFirst(), bytes, stride);
        }
      }
      default -> {
        for (Constant member : constant.operands) {
          pack(member, bytes, stride);
        }
      }
    }
  }
}
