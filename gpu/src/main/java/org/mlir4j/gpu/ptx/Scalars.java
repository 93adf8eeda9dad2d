package org.mlir4j.gpu.ptx;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.attribute.LlvmPoisonAttr;
import org.mlir4j.llvm.attribute.UndefAttr;
import org.mlir4j.llvm.attribute.ZeroAttr;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;

/** Reads a constant's attribute as the bits of one scalar after another. */
final class Scalars {
  private Scalars() {}

  /** Gives the next scalar each time it is asked with that scalar's type. */
  static Function<Type, WideInt> of(Attribute value, Type type) {
    if (isBlank(value)) {
      return scalar -> bits(value, scalar);
    }
    Iterator<Attribute> rest = flatten(value, type).iterator();
    return scalar -> {
      if (!rest.hasNext()) {
        throw MlirException.of("the constant has too few numbers for %s", type);
      }
      return bits(rest.next(), scalar);
    };
  }

  private static boolean isBlank(Attribute value) {
    return value instanceof ZeroAttr
        || value instanceof UndefAttr
        || value instanceof LlvmPoisonAttr;
  }

  private static Iterable<Attribute> flatten(Attribute value, Type type) {
    if (LlvmType.isAggregate(type)
        && (isBlank(value)
            || (value instanceof ArrayAttr list && list.size() == Leaves.memberCount(type)))) {
      List<Attribute> all = new ArrayList<>();
      for (int i = 0; i < Leaves.memberCount(type); i++) {
        flatten(
                value instanceof ArrayAttr list ? list.elements().get(i) : value,
                LlvmType.memberOrLane(type, i))
            .forEach(all::add);
      }
      return all;
    }
    return switch (value) {
      case DenseResourceAttr resource when resource.resource().bytes() != null ->
          flatten(resource.toDense(), type);
      case DenseElementsAttr dense ->
          () -> LongStream.range(0, dense.elementCount()).mapToObj(dense::elementAt).iterator();
      case StringAttr text -> {
        byte[] bytes = text.bytes();
        yield () ->
            IntStream.range(0, bytes.length)
                .<Attribute>mapToObj(
                    i -> IntegerAttr.get(type.context().integer(Byte.SIZE), bytes[i]))
                .iterator();
      }
      default -> Collections.nCopies(Frame.laneCount(type), value);
    };
  }

  private static WideInt bits(Attribute value, Type type) {
    int width =
        type instanceof PointerType
            ? Long.SIZE
            : type instanceof IntegerType || type instanceof FloatType ? type.bitWidth() : 0;
    if (width > 0 && isBlank(value)) {
      return WideInt.zero(width);
    }
    if (width > 0 && value instanceof IntegerAttr integer) {
      return integer
          .value()
          .resize(
              width,
              integer.value().width() > 1
                  && !(integer.type() instanceof IntegerType given
                      && given.signedness() == IntegerType.Signedness.UNSIGNED));
    }
    if (width > 0 && value instanceof FloatAttr real) {
      return (type instanceof FloatType wanted && wanted != real.type()
              ? real.value().convert(wanted.format())
              : real.value())
          .bits();
    }
    throw MlirException.of("PTX cannot hold the constant %s as %s", value, type);
  }
}
