package org.mlir4j.dialects.range;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.index.SizeOfOp;
import org.mlir4j.dialects.memref.DimOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.schema.Attach;

/** The size of a dimension is never negative, and that of an index is 32 or 64. */
@Attach({DimOp.class, org.mlir4j.dialects.tensor.DimOp.class, SizeOfOp.class})
public record SizeRange(Operation op) implements InfersRange {
  @Override
  public @Nullable IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands) {
    if (op instanceof SizeOfOp) {
      return between(Integer.SIZE, Long.SIZE);
    }
    ShapedType type = (ShapedType) op.operandAt(0).type();
    if (!type.hasRank()) {
      return between(0, Long.MAX_VALUE);
    }
    IntegerRange position = operands.apply(op.operandAt(1));
    IntegerRange range = null;
    for (int i = 0; i < type.rank(); i++) {
      if (position.contains(between(i, i))) {
        IntegerRange size =
            type.isDynamic(i) ? between(0, Long.MAX_VALUE) : between(type.size(i), type.size(i));
        range = range == null ? size : range.union(size);
      }
    }
    return range;
  }

  static IntegerRange between(long min, long max) {
    return IntegerRange.between(WideInt.of(Long.SIZE, min), WideInt.of(Long.SIZE, max), true);
  }
}
