package org.mlir4j.dialects.range;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.index.CmpOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.schema.Attach;

/** A comparison is a constant if its operands' ranges decide it. */
@Attach({CmpIOp.class, CmpOp.class})
public record ComparisonRange(Operation op) implements InfersRange {
  @Override
  public @Nullable IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands) {
    IntegerRange a = operands.apply(op.operandAt(0));
    IntegerRange b = operands.apply(op.operandAt(1));
    CmpIPredicate predicate =
        op instanceof CmpOp index ? index.pred().toArith() : ((CmpIOp) op).predicate();
    Boolean outcome = decide(predicate, a, b);
    if (outcome == null
        || (op instanceof CmpOp
            && !outcome.equals(
                decide(predicate, a.resize(Integer.SIZE, true), b.resize(Integer.SIZE, true))))) {
      return null;
    }
    return IntegerRange.of(WideInt.of(1, outcome ? 1 : 0));
  }

  private static @Nullable Boolean decide(CmpIPredicate predicate, IntegerRange a, IntegerRange b) {
    if (predicate.isEquality()) {
      if (!a.overlaps(b)) {
        return predicate == CmpIPredicate.NE;
      }
      WideInt x = a.constant();
      WideInt y = b.constant();
      return (x != null && y != null) ? predicate.holds(x, y) : null;
    }
    boolean signed = predicate.isSigned();
    boolean holds = predicate.holds(a.min(signed), b.max(signed));
    return holds == predicate.holds(a.max(signed), b.min(signed)) ? holds : null;
  }
}
