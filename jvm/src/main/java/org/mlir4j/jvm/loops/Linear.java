package org.mlir4j.jvm.loops;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.AddOp;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.MulOp;
import org.mlir4j.llvm.OrOp;
import org.mlir4j.llvm.ShlOp;
import org.mlir4j.llvm.SubOp;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.StructType;

/**
 * A constant plus multiples of values, in the wrapping arithmetic of one integer or pointer type.
 */
record Linear(long constant, Map<Value, Long> terms) {
  static Linear of(long constant) {
    return new Linear(constant, Map.of());
  }

  static Linear of(Value value) {
    WideInt constant = value.constantInteger();
    return constant != null && constant.width() <= Long.SIZE
        ? of(constant.longValue())
        : new Linear(0, Map.of(value, 1L));
  }

  Linear plus(Linear other) {
    Map<Value, Long> sum = new HashMap<>(terms);
    other.terms.forEach((value, factor) -> sum.merge(value, factor, Long::sum));
    sum.values().removeIf(factor -> factor == 0);
    return new Linear(constant + other.constant, sum);
  }

  Linear times(long factor) {
    Map<Value, Long> scaled = new HashMap<>(terms);
    scaled.replaceAll((_, old) -> old * factor);
    return of(0).plus(new Linear(constant * factor, scaled));
  }

  /** How much more this is than another; null if that depends on values. */
  @Nullable Long distanceFrom(Linear other) {
    return terms.equals(other.terms) ? constant - other.constant : null;
  }

  /** The result of an op, from its operands. It is a term of its own if the op is not linear. */
  static Linear of(Operation op, Function<Value, Linear> known, DataLayout layout) {
    if (op instanceof GEPOp address
        && address.dynamicIndices().stream()
            .allMatch(index -> index.type().isSignlessInteger(Long.SIZE))) {
      return of(address, known, layout);
    }
    if (op.operandCount() == 2
        && op.resultAt(0).type() instanceof IntegerType type
        && type.bitWidth() <= Long.SIZE) {
      Linear a = known.apply(op.operandAt(0));
      Linear b = known.apply(op.operandAt(1));
      if (op instanceof AddOp || (op instanceof OrOp bits && bits.isDisjoint())) {
        return a.plus(b);
      }
      if (op instanceof SubOp) {
        return a.plus(b.times(-1));
      }
      if (op instanceof MulOp && b.terms.isEmpty()) {
        return a.times(b.constant);
      }
      if (op instanceof ShlOp && b.terms.isEmpty()) {
        return a.times(1L << b.constant);
      }
    }
    return of(op.resultAt(0));
  }

  private static Linear of(GEPOp op, Function<Value, Linear> known, DataLayout layout) {
    Linear address = known.apply(op.base());
    Type type = null;
    for (FoldResult index : op.indices()) {
      Linear number =
          index instanceof Value value
              ? known.apply(value)
              : of(requireNonNull(index.constantLong()));
      if (type instanceof StructType struct) {
        address = address.plus(of(layout.offset(struct, (int) number.constant)));
        type = struct.fields().get((int) number.constant);
      } else {
        type = type == null ? op.elementType() : GEPOp.step(type, 0);
        address = address.plus(number.times(layout.stride(type)));
      }
    }
    return address;
  }
}
