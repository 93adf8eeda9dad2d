package org.mlir4j.jvm.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.runtime.Checks;

/**
 * Bounds on the integers that fit a JVM int, which makes for faster counters and cheaper checks.
 */
public final class Ranges {
  private static final Range SIZE = new Range(0, Checks.LONGEST_ARRAY);

  private final IdentityHashMap<Value, Range> known = new IdentityHashMap<>();

  /** Both ends included. */
  private record Range(long min, long max) {
    static @Nullable Range ofType(Type type) {
      return type instanceof IntegerType && type.bitWidth() > 0 && type.bitWidth() <= Integer.SIZE
          ? new Range(-1L << (type.bitWidth() - 1), ~(-1L << (type.bitWidth() - 1)))
          : null;
    }

    boolean fitsInt() {
      return min >= Integer.MIN_VALUE && max <= Integer.MAX_VALUE;
    }

    Range times(Range b) {
      long[] corners = {min * b.min, min * b.max, max * b.min, max * b.max};
      Arrays.sort(corners);
      return new Range(corners[0], corners[3]);
    }
  }

  /**
   * Looks at each op once, in order; a value used ahead of its definition counts as unknown there.
   */
  public Ranges(Operation root) {
    root.walk(op -> {
      if (op instanceof ForOp loop && hasIntCounter(loop)) {
        Range lower = requireNonNull(of(loop.lowerBound()));
        known.put(
            loop.regionAt(0).entry().argument(0),
            new Range(
                lower.min, Math.max(lower.min, requireNonNull(of(loop.upperBound())).max - 1)));
      } else if (op.resultCount() == 1 && op.resultAt(0).type().isIntegerOrIndex()) {
        Range range = infer(op);
        // Only arithmetic in 64 bits is sure not to wrap.
        if (range != null
            && range.fitsInt()
            && (op.operandCount() == 0 || Ints.of(op.resultAt(0).type()).width() == Long.SIZE)) {
          known.put(op.resultAt(0), range);
        }
      }
    });
  }

  public boolean fitsInt(Value value) {
    return of(value) != null;
  }

  /** Whether a value is at least 0 and less than a size. */
  public boolean isBelow(Value value, long size) {
    Range range = of(value);
    return range != null && range.min >= 0 && range.max < size;
  }

  /** Whether a signed int can count a loop's iterations without overflow. */
  public boolean hasIntCounter(ForOp loop) {
    Range lower = of(loop.lowerBound());
    Range upper = of(loop.upperBound());
    Range step = of(loop.step());
    return lower != null
        && upper != null
        && step != null
        && upper.max - 1 + step.max <= Integer.MAX_VALUE
        && (!loop.unsignedCmp() || (lower.min >= 0 && upper.min >= 0 && step.min >= 0));
  }

  private @Nullable Range of(Value value) {
    Range range = known.get(value);
    return range != null ? range : Range.ofType(value.type());
  }

  private @Nullable Range infer(Operation op) {
    if (op.operandCount() == 0) {
      WideInt constant = op.resultAt(0).constantInteger();
      return constant != null && constant.width() <= Long.SIZE
          ? new Range(constant.longValue(), constant.longValue())
          : null;
    }
    Range a = of(op.operandAt(0));
    Range b = op.operandCount() > 1 ? of(op.operandAt(1)) : null;
    return switch (op.opName()) {
      case "memref.dim" -> SIZE;
      case "arith.index_cast", "arith.extsi", "index.casts" -> a;
      case "arith.andi", "index.and" -> b != null && b.min >= 0 ? new Range(0, b.max) : null;
      case "arith.remui", "index.remu" -> b != null && b.min > 0 ? new Range(0, b.max - 1) : null;
      default -> a != null && b != null ? combine(op.opName(), a, b) : null;
    };
  }

  private static @Nullable Range combine(String name, Range a, Range b) {
    return switch (name) {
      case "arith.addi", "index.add" -> new Range(a.min + b.min, a.max + b.max);
      case "arith.subi", "index.sub" -> new Range(a.min - b.max, a.max - b.min);
      case "arith.muli", "index.mul" -> a.times(b);
      case "arith.minsi", "index.mins" -> new Range(Math.min(a.min, b.min), Math.min(a.max, b.max));
      case "arith.maxsi", "index.maxs" -> new Range(Math.max(a.min, b.min), Math.max(a.max, b.max));
      case "arith.divsi", "arith.divui", "arith.floordivsi" ->
          a.min >= 0 && b.min > 0 ? new Range(a.min / b.max, a.max / b.min) : null;
      case "arith.remsi" -> a.min >= 0 && b.min > 0 ? new Range(0, b.max - 1) : null;
      default -> null;
    };
  }
}
