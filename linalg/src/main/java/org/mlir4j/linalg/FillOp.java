package org.mlir4j.linalg;

import java.util.List;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Op;

/** Sets every element to one value. */
@Op("linalg.fill")
public abstract class FillOp extends PointwiseOp {
  /** The new value of each element. */
  public final Value value() {
    return operandAt(0);
  }

  @Override
  final int arity() {
    return 1;
  }

  @Override
  final Value compute(Builder builder, List<Value> elements) {
    return elements.get(0);
  }

  @Override
  final void verifyKind() {
    super.verifyKind();
    if (value().type() != elementOf(init().type())) {
      throw error("%s cannot be filled with a value of type %s", init().type(), value().type());
    }
  }
}
