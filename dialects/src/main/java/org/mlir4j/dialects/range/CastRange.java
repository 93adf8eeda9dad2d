package org.mlir4j.dialects.range;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.ExtSIOp;
import org.mlir4j.dialects.arith.ExtUIOp;
import org.mlir4j.dialects.arith.IndexCastOp;
import org.mlir4j.dialects.arith.IndexCastUIOp;
import org.mlir4j.dialects.arith.TruncIOp;
import org.mlir4j.dialects.index.CastSOp;
import org.mlir4j.dialects.index.CastUOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.schema.Attach;

/** A cast between integers extends or truncates its operand's range. */
@Attach({
  ExtSIOp.class,
  ExtUIOp.class,
  TruncIOp.class,
  IndexCastOp.class,
  IndexCastUIOp.class,
  CastSOp.class,
  CastUOp.class
})
public record CastRange(Operation op) implements InfersRange {
  @Override
  public @Nullable IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands) {
    boolean signed = op instanceof ExtSIOp || op instanceof IndexCastOp || op instanceof CastSOp;
    Value input = op.operandAt(0);
    return IntegerRange.widthOf(input.type()) == 0
        ? null
        : operands.apply(input).resize(IntegerRange.widthOf(value.type()), signed);
  }
}
