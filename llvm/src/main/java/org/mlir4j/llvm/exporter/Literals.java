package org.mlir4j.llvm.exporter;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.DenseStringsAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.SparseElementsAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.GepFlag;
import org.mlir4j.llvm.attribute.LlvmPoisonAttr;
import org.mlir4j.llvm.attribute.UndefAttr;
import org.mlir4j.llvm.attribute.ZeroAttr;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;

/** The constants that attributes stand for. */
final class Literals {
  private Literals() {}

  static Constant of(Attribute value, Type type) {
    if (value instanceof IntegerAttr integer && type instanceof IntegerType) {
      boolean unsigned =
          integer.value().width() == 1
              || (integer.type() instanceof IntegerType given
                  && given.signedness() == IntegerType.Signedness.UNSIGNED);
      return new Constant.Bits(integer.value().resize(type.bitWidth(), !unsigned));
    }
    if (value instanceof FloatAttr real) {
      if (type instanceof FloatType wanted) {
        return new Constant.Bits(
            (wanted.format() == real.value().format()
                    ? real.value()
                    : real.value().convert(wanted.format()))
                .bits());
      }
      if (type.isSignlessInteger(real.value().format().width())) {
        return new Constant.Bits(real.value().bits());
      }
    }
    return switch (value) {
      case ZeroAttr _ -> Constant.Filled.ZERO;
      case UndefAttr _ -> Constant.Filled.UNDEF;
      case LlvmPoisonAttr _ -> Constant.Filled.POISON;
      case SymbolRefAttr symbol when type instanceof PointerType -> address(symbol);
      case StringAttr text
          when type instanceof ArrayType array
              && array.elementType().isSignlessInteger(8)
              && array.length() == text.bytes().length ->
          new Constant.Bytes(text);
      case ArrayAttr list
          when LlvmType.isAggregate(type) && list.size() == LlvmType.memberCount(type) ->
          new Constant.Members(
              IntStream.range(0, list.size())
                  .mapToObj(i -> of(list.elements().get(i), LlvmType.memberAt(type, i)))
                  .toList());
      case DenseResourceAttr resource -> of(requireData(resource), type);
      case ElementsAttr elements
          when elements.elementCount() == leafCount(type) && !(value instanceof DenseStringsAttr) ->
          elements(elements, type);
      default -> throw MlirException.of("%s is not a constant of type %s", value, type);
    };
  }

  static Constant address(SymbolRefAttr symbol) {
    return new Constant.Address(symbol, 0, Set.of(GepFlag.INBOUNDS, GepFlag.NUSW, GepFlag.NUW));
  }

  private static DenseElementsAttr requireData(DenseResourceAttr resource) {
    if (resource.resource().bytes() == null) {
      throw MlirException.of("the resource '%s' has no data", resource.resource().name());
    }
    return resource.toDense();
  }

  private static boolean isSequence(Type type) {
    return type instanceof ArrayType || type instanceof VectorType;
  }

  private static long leafCount(Type type) {
    return isSequence(type) ? Constant.memberCount(type) * leafCount(elementOf(type)) : 1;
  }

  private static Type elementOf(Type sequence) {
    return sequence instanceof ArrayType array ? array.elementType() : sequence.elementOrSelf();
  }

  private static Constant elements(ElementsAttr elements, Type type) {
    Type inner = type;
    while (isSequence(inner)) {
      inner = elementOf(inner);
    }
    Type leaf = inner;
    if (elements instanceof SparseElementsAttr sparse) {
      Map<Long, Constant> given = new HashMap<>();
      int rank = sparse.type().rank();
      for (long i = 0; i < sparse.indices().type().size(0); i++) {
        long at = 0;
        for (int d = 0; d < rank; d++) {
          at = at * sparse.type().size(d) + sparse.indices().integerAt(i * rank + d).longValue();
        }
        given.putIfAbsent(
            at,
            of(
                sparse.values() instanceof DenseElementsAttr values ? values.elementAt(i) : sparse,
                leaf));
      }
      return slice(type, 0, at -> given.getOrDefault(at, Constant.Filled.ZERO));
    }
    DenseElementsAttr dense = (DenseElementsAttr) elements;
    if (dense.elementCount() == 0) {
      return Constant.Filled.ZERO;
    }
    if (dense.isSplat()) {
      return splat(type, of(dense.elementAt(0), leaf));
    }
    return slice(
        type,
        0,
        dense.elementType() == leaf
            ? at -> new Constant.Bits(dense.partAt(at, 0))
            : at -> of(dense.elementAt(at), leaf));
  }

  private static Constant splat(Type type, Constant leaf) {
    if (leaf instanceof Constant.Bits bits && bits.value().isZero()) {
      return Constant.Filled.ZERO;
    }
    return isSequence(type) ? new Constant.Splat(splat(elementOf(type), leaf)) : leaf;
  }

  /** The leaves from one on, in the shape of a type. They are read only when they are written. */
  private static Constant slice(Type type, long first, LongFunction<Constant> leaves) {
    if (!isSequence(type)) {
      return leaves.apply(first);
    }
    Type element = elementOf(type);
    long stride = leafCount(element);
    int count = Constant.listedCount(type);
    return new Constant.Members(
        new AbstractList<>() {
          @Override
          public Constant get(int index) {
            return slice(element, first + index * stride, leaves);
          }

          @Override
          public int size() {
            return count;
          }
        });
  }
}
