package org.mlir4j.dialects.range;

import java.util.function.Function;
import org.mlir4j.dialects.arith.SelectOp;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.schema.Attach;

/** A selection has the range of what it can select. */
@Attach
public record SelectRange(SelectOp op) implements InfersRange {
  @Override
  public IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands) {
    WideInt condition = operands.apply(op.condition()).constant();
    return condition != null
        ? operands.apply(condition.isZero() ? op.falseValue() : op.trueValue())
        : operands.apply(op.trueValue()).union(operands.apply(op.falseValue()));
  }
}
