package org.mlir4j.dialects.range;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.vector.BroadcastOp;
import org.mlir4j.dialects.vector.ExtractOp;
import org.mlir4j.dialects.vector.InsertOp;
import org.mlir4j.dialects.vector.ShapeCastOp;
import org.mlir4j.dialects.vector.StepOp;
import org.mlir4j.dialects.vector.TransposeOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.schema.Attach;

/** An op that rearranges elements has the ranges of the operands that they come from. */
@Attach({
  BroadcastOp.class,
  ExtractOp.class,
  InsertOp.class,
  ShapeCastOp.class,
  TransposeOp.class,
  StepOp.class
})
public record VectorRange(Operation op) implements InfersRange {
  @Override
  public @Nullable IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands) {
    if (op instanceof StepOp) {
      VectorType type = Vector.typeOf(value);
      return type.isScalable(0)
          ? null
          : IntegerRange.between(
              WideInt.of(Long.SIZE, 0), WideInt.of(Long.SIZE, type.size(0) - 1), true);
    }
    IntegerRange first = operands.apply(op.operandAt(0));
    return op instanceof InsertOp insert ? first.union(operands.apply(insert.dest())) : first;
  }
}
