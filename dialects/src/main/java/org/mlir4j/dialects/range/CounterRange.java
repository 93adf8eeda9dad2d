package org.mlir4j.dialects.range;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.IterationSpace;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.rewrite.range.RangeArithmetic;
import org.mlir4j.schema.Attach;

/** A loop's counter lies between its bounds. */
@Attach({ForOp.class, ParallelOp.class, ForallOp.class, AffineForOp.class, AffineParallelOp.class})
public record CounterRange(Operation op) implements InfersRange {
  @Override
  public @Nullable IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands) {
    int i = value instanceof BlockArgument argument ? argument.index() : Integer.MAX_VALUE;
    return switch (op) {
      case ForOp loop when i == 0 ->
          counter(
              operands.apply(loop.lowerBound()),
              operands.apply(loop.upperBound()),
              !loop.unsignedCmp());
      case ParallelOp loop -> counter(loop.space(), i, operands);
      case ForallOp loop -> counter(loop.space(), i, operands);
      case AffineForOp loop when i == 0 -> counter(loop.lowerBound(), loop.upperBound(), operands);
      case AffineParallelOp loop when value instanceof BlockArgument ->
          counter(loop.lowerBounds().get(i), loop.upperBounds().get(i), operands);
      default -> null;
    };
  }

  private static @Nullable IntegerRange counter(
      AffineValueMap lower, AffineValueMap upper, Function<Value, IntegerRange> operands) {
    return counter(
        MapRange.of(lower.map(), RangeArithmetic.MAX_SIGNED, lower.operands(), operands),
        MapRange.of(upper.map(), RangeArithmetic.MIN_SIGNED, upper.operands(), operands),
        true);
  }

  private static @Nullable IntegerRange counter(
      IterationSpace space, int i, Function<Value, IntegerRange> operands) {
    return i < space.rank()
        ? counter(
            bound(space.lower().get(i), operands), bound(space.upper().get(i), operands), true)
        : null;
  }

  private static IntegerRange bound(FoldResult bound, Function<Value, IntegerRange> operands) {
    return bound instanceof Value value
        ? operands.apply(value)
        : IntegerRange.of(((IntegerAttr) bound).value());
  }

  private static @Nullable IntegerRange counter(
      IntegerRange lower, IntegerRange upper, boolean signed) {
    WideInt first = lower.min(signed);
    WideInt end = upper.max(signed);
    boolean runs = (signed ? first.compareSigned(end) : first.compareUnsigned(end)) < 0;
    return runs ? IntegerRange.between(first, end.sub(WideInt.one(end.width())), signed) : null;
  }
}
