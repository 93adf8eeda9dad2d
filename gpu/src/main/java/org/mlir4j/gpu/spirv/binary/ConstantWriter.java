package org.mlir4j.gpu.spirv.binary;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.type.CooperativeMatrixType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.gpu.spirv.type.TensorArmType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;

/** Declares each constant once, and gives its id. */
final class ConstantWriter {
  private final Sections out;
  private final TypeWriter types;
  private final Map<Attribute, Integer> scalars = new HashMap<>();

  ConstantWriter(Sections out, TypeWriter types) {
    this.out = out;
    this.types = types;
  }

  int id(Attribute value, Type type) {
    if (value instanceof IntegerAttr || value instanceof FloatAttr) {
      return scalars.computeIfAbsent(value, _ -> scalar(bits(value), type));
    }
    if (value instanceof DenseElementsAttr dense) {
      return part(dense, type, 0, dense.type().elementCount());
    }
    if (value instanceof ArrayAttr members) {
      return composite(
          type, members.size(), i -> id(members.elements().get(i), SpirvType.member(type, i)));
    }
    throw MlirException.of("only dense elements can be written as SPIR-V");
  }

  static WideInt bits(Attribute scalar) {
    return scalar instanceof FloatAttr real ? real.value().bits() : ((IntegerAttr) scalar).value();
  }

  private int scalar(WideInt bits, Type type) {
    return bits.width() == 1
        ? out.declare(bits.isZero() ? Codes.CONSTANT_FALSE : Codes.CONSTANT_TRUE, types.id(type))
        : out.declare(Codes.CONSTANT, types.id(type), Words.literal(bits, type));
  }

  /** The constant that a run of the elements is. */
  private int part(DenseElementsAttr dense, Type type, long start, long length) {
    if (!SpirvType.isComposite(type)) {
      return scalar(dense.integerAt(start), type);
    }
    long count =
        type instanceof TensorArmType tensor
            ? tensor.shape()[0]
            : type instanceof CooperativeMatrixType ? 1 : SpirvType.memberCount(type);
    if (dense.isSplat()
        && dense.integerAt(0).isZero()
        && (type instanceof TensorArmType || count > Codes.MOST_WORDS - 3)) {
      return out.declare(Codes.CONSTANT_NULL, types.id(type));
    }
    Type member = memberOfConstant(type);
    int first = part(dense, member, start, length / count);
    return composite(
        type,
        count,
        i ->
            i == 0 || dense.isSplat()
                ? first
                : part(dense, member, start + i * (length / count), length / count));
  }

  /**
   * What the constant of a type other than a struct lists. That of a tensor lists tensors of one
   * dimension less.
   */
  static Type memberOfConstant(Type type) {
    return type instanceof TensorArmType tensor && tensor.shape().length > 1
        ? Spirv.tensorArmType(
            type.context(),
            tensor.elementType(),
            Arrays.copyOfRange(tensor.shape(), 1, tensor.shape().length))
        : SpirvType.member(type, 0);
  }

  private int composite(Type type, long count, IntUnaryOperator member) {
    if (count > Codes.MOST_WORDS) {
      throw Words.tooLong(count + 3);
    }
    return out.declare(
        Codes.CONSTANT_COMPOSITE,
        types.id(type),
        IntStream.range(0, (int) count).map(member).toArray());
  }
}
