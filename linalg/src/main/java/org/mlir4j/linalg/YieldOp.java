package org.mlir4j.linalg;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends the body of a structured op with a value for each init. */
@Op("linalg.yield")
@Format("($values^)? attr-dict (`:` type($values)^)?")
public abstract class YieldOp extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange values();

  @Override
  protected void verifySelf() {
    if (!(parentOp() instanceof StructuredOp parent)) {
      throw error("it must end the body of a structured op");
    }
    OperandRange inits = parent.inits();
    if (inits.size() != operandCount()) {
      throw error(
          "it must yield a value for each of the %s output(s), but yields %s",
          inits.size(), operandCount());
    }
    for (int i = 0; i < inits.size(); i++) {
      Type element = StructuredOp.elementOf(inits.get(i).type());
      if (operandAt(i).type() != element) {
        throw error(
            "value %s must be %s, as its output's elements are, not %s",
            i, element, operandAt(i).type());
      }
    }
  }
}
