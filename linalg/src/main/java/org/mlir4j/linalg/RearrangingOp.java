package org.mlir4j.linalg;

import java.util.List;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Operand;

/** Fills its init with the elements of its input, unchanged. */
public abstract class RearrangingOp extends StructuredOp {
  @Operand(Constraints.TensorOrMemRef.class)
  public abstract Value input();

  @Operand(Constraints.TensorOrMemRef.class)
  public abstract Value init();

  @Override
  public final OperandRange inputs() {
    return operandListField(0);
  }

  @Override
  public final OperandRange inits() {
    return operandListField(1);
  }

  @Override
  public final List<IteratorType> iteratorTypes() {
    return parallel(rankOf(init().type()));
  }

  @Override
  protected final void completeSelf() {
    if (operandCount() != 2) {
      throw error("it needs one input and one init");
    }
    Linalg.yieldOp(startBody(), body().argument(0));
  }
}
