package org.mlir4j.jvm.analysis;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.function.LongBinaryOperator;
import java.util.stream.Collectors;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.runtime.Checks;

/** Bounds on integers. Those that fit a JVM int make for faster counters and cheaper checks. */
public final class Ranges {
  private static final Range ANY = new Range(Long.MIN_VALUE, Long.MAX_VALUE);
  private static final Range SIZE = new Range(0, Checks.LONGEST_ARRAY);

  private final IdentityHashMap<Value, Range> known = new IdentityHashMap<>();

  /** Both ends included. */
  private record Range(long min, long max) {
    static Range ofType(Type type) {
      return type instanceof IntegerType && type.bitWidth() > 0 && type.bitWidth() <= Integer.SIZE
          ? new Range(-1L << (type.bitWidth() - 1), ~(-1L << (type.bitWidth() - 1)))
          : ANY;
    }

    boolean fitsInt() {
      return min >= Integer.MIN_VALUE && max <= Integer.MAX_VALUE;
    }

    Range union(Range b) {
      return new Range(Math.min(min, b.min), Math.max(max, b.max));
    }

    /** For an operation whose extremes lie at the corners, and that throws if it overflows. */
    Range corners(Range b, LongBinaryOperator exact) {
      if (this == ANY || b == ANY) {
        return ANY;
      }
      try {
        long[] corners = {
          exact.applyAsLong(min, b.min),
          exact.applyAsLong(min, b.max),
          exact.applyAsLong(max, b.min),
          exact.applyAsLong(max, b.max)
        };
        Arrays.sort(corners);
        return new Range(corners[0], corners[3]);
      } catch (ArithmeticException _) {
        return ANY;
      }
    }
  }

  /**
   * Looks at each op once, in order; a value used ahead of its definition counts as unknown there.
   * A function that lowering made has only the calls in the module, so it waits for those.
   */
  public Ranges(ModuleOp module, SymbolTables symbols) {
    IdentityHashMap<Operation, Integer> waiting = new IdentityHashMap<>();
    module
        .findAll(CallOp.class)
        .forEach(call -> {
          if (symbols.resolve(call, call.callee()) instanceof FuncOp callee
              && !callee.isDeclaration()
              && !ByHand.has(callee)) {
            waiting.merge(callee, 1, Integer::sum);
          }
        });
    Deque<Operation> ready =
        module.body().ops().stream()
            .filter(op -> !waiting.containsKey(op))
            .collect(Collectors.toCollection(ArrayDeque::new));
    while (!ready.isEmpty()) {
      ready
          .remove()
          .walk(op -> {
            visit(op);
            if (op instanceof CallOp call
                && symbols.resolve(call, call.callee()) instanceof FuncOp callee
                && waiting.containsKey(callee)
                && callee.parentOp() == module) {
              for (int i = 0; i < call.operandCount(); i++) {
                known.merge(
                    callee.functionBody().entry().argument(i), of(call.operandAt(i)), Range::union);
              }
              if (waiting.merge(callee, -1, Integer::sum) == 0) {
                ready.add(callee);
              }
            }
          });
    }
  }

  private void visit(Operation op) {
    if (op instanceof ForOp loop && hasIntCounter(loop)) {
      long first = of(loop.lowerBound()).min;
      known.put(
          loop.inductionVar(), new Range(first, Math.max(first, of(loop.upperBound()).max - 1)));
    } else if (op.resultCount() == 1 && op.resultAt(0).type().isIntegerOrIndex()) {
      // Only arithmetic in 64 bits is sure not to wrap.
      Range range =
          op.operandCount() == 0 || Ints.of(op.resultAt(0).type()).width() == Long.SIZE
              ? infer(op)
              : ANY;
      if (range != ANY) {
        known.put(op.resultAt(0), range);
      }
    }
  }

  public boolean fitsInt(Value value) {
    return of(value).fitsInt();
  }

  /** Whether a value is at least 0 and less than a size. */
  public boolean isBelow(Value value, long size) {
    return of(value).min >= 0 && of(value).max < size;
  }

  /** Whether a signed int can count a loop's iterations without overflow. */
  public boolean hasIntCounter(ForOp loop) {
    Range lower = of(loop.lowerBound());
    Range upper = of(loop.upperBound());
    Range step = of(loop.step());
    return lower.fitsInt()
        && upper.fitsInt()
        && step.fitsInt()
        && upper.max - 1 + step.max <= Integer.MAX_VALUE
        && (!loop.unsignedCmp() || (lower.min >= 0 && upper.min >= 0 && step.min >= 0));
  }

  private Range of(Value value) {
    Range range = known.get(value);
    return range != null ? range : Range.ofType(value.type());
  }

  private Range infer(Operation op) {
    if (op.operandCount() == 0) {
      WideInt constant = op.resultAt(0).constantInteger();
      return constant != null && constant.width() <= Long.SIZE
          ? new Range(constant.longValue(), constant.longValue())
          : ANY;
    }
    Range a = of(op.operandAt(0));
    Range b = op.operandCount() > 1 ? of(op.operandAt(1)) : ANY;
    return switch (op.opName()) {
      case "memref.dim" -> SIZE;
      case "arith.index_cast", "arith.extsi", "index.casts" -> a;
      case "arith.select" -> b.union(of(op.operandAt(2)));
      case "arith.andi", "index.and" -> b.min >= 0 ? new Range(0, b.max) : ANY;
      case "arith.remui", "index.remu" -> b.min > 0 ? new Range(0, b.max - 1) : ANY;
      case "arith.remsi" -> a.min >= 0 && b.min > 0 ? new Range(0, b.max - 1) : ANY;
      case "arith.addi", "index.add" -> a.corners(b, Math::addExact);
      case "arith.subi", "index.sub" -> a.corners(b, Math::subtractExact);
      case "arith.muli", "index.mul" -> a.corners(b, Math::multiplyExact);
      case "arith.minsi", "index.mins" -> new Range(Math.min(a.min, b.min), Math.min(a.max, b.max));
      case "arith.maxsi", "index.maxs" -> new Range(Math.max(a.min, b.min), Math.max(a.max, b.max));
      case "arith.divsi" -> b.min > 0 ? a.corners(b, (x, y) -> x / y) : ANY;
      case "arith.divui", "arith.floordivsi" ->
          a.min >= 0 && b.min > 0 ? a.corners(b, (x, y) -> x / y) : ANY;
      default -> ANY;
    };
  }
}
