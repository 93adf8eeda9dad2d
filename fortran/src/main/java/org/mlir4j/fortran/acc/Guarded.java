package org.mlir4j.fortran.acc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.rewrite.Rewriter;

/** A directive without a region that does nothing unless a condition holds. */
public interface Guarded {
  /** The condition, if there is one. It is the first operand. */
  @Nullable Value ifCond();

  /** Makes an op, whose first operand is its condition, unconditional. */
  static boolean dropCondition(Operation op, Rewriter rewriter) {
    return rewriter.modify(op, () -> op.operandListField(0).assign(List.of()));
  }

  /** op if(true) → op, and op if(false) → nothing */
  static boolean decide(Operation op, @Nullable Value condition, Rewriter rewriter) {
    return condition != null
        && condition.constant() instanceof IntegerAttr known
        && (known.isZero() ? rewriter.erase(op) : dropCondition(op, rewriter));
  }
}
