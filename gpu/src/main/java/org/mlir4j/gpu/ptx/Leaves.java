package org.mlir4j.gpu.ptx;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;

/**
 * How a value is taken apart into registers: structs, arrays and vectors into their scalars, and
 * integers of more than 64 bits into limbs, the lowest first.
 */
final class Leaves {
  /** The most registers for one value. */
  private static final int LIMIT = 1 << 14;

  /** One register of a value, and how many of its bits count. */
  record Leaf(Size size, int bits) {}

  private final IdentityHashMap<Type, List<Leaf>> known = new IdentityHashMap<>();

  List<Leaf> of(Type type) {
    List<Leaf> leaves = known.get(type);
    if (leaves == null) {
      leaves = takeApart(type);
      known.put(type, leaves);
    }
    return leaves;
  }

  private List<Leaf> takeApart(Type type) {
    List<Leaf> leaves = new ArrayList<>();
    switch (type) {
      case PointerType _ -> leaves.add(new Leaf(Size.DOUBLE, Long.SIZE));
      case FloatType real when Floats.isSupported(real) ->
          leaves.add(
              new Leaf(
                  real.bitWidth() == 16 ? Size.HALF : Size.holding(real.bitWidth()),
                  real.bitWidth()));
      case IntegerType _ when type.bitWidth() == 1 -> leaves.add(new Leaf(Size.PREDICATE, 1));
      case IntegerType _ when type.bitWidth() > 1 && type.bitWidth() <= WideIntegers.MAX_WIDTH -> {
        for (int rest = type.bitWidth(); rest > 0; rest -= Long.SIZE) {
          leaves.add(new Leaf(Size.holding(type.bitWidth()), Math.min(rest, Long.SIZE)));
        }
      }
      default -> {
        long count = memberCount(type);
        for (int i = 0; i < count; i++) {
          leaves.addAll(of(LlvmType.memberOrLane(type, i)));
          if (count > LIMIT || leaves.size() > LIMIT) {
            throw MlirException.of(
                "a value of type %s needs more than %s registers; keep it in memory", type, LIMIT);
          }
        }
      }
    }
    return leaves;
  }

  /** The members of a struct, an array or a vector. */
  static long memberCount(Type type) {
    if (type instanceof VectorType vector && vector.rank() == 1 && !vector.isScalable(0)) {
      return vector.size(0);
    }
    if (!LlvmType.isAggregate(type)) {
      throw MlirException.of("PTX has no type for %s", type);
    }
    return LlvmType.memberCount(type);
  }

  /** Where the registers of a member start among those of an aggregate. */
  int start(Type type, long[] path) {
    int start = 0;
    Type inside = type;
    for (long index : path) {
      if (inside instanceof ArrayType array) {
        start += (int) index * of(array.elementType()).size();
      } else {
        for (int i = 0; i < index; i++) {
          start += of(LlvmType.memberOrLane(inside, i)).size();
        }
      }
      inside = LlvmType.memberOrLane(inside, index);
    }
    return start;
  }
}
