package org.mlir4j.dialects.affine;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends the body of an affine loop or condition with its values. */
@Op(
    value = "affine.yield",
    parents = {"affine.for", "affine.if", "affine.parallel"})
@Format("attr-dict ($operands^ `:` type($operands))?")
public abstract class AffineYieldOp extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange operands();

  @Override
  protected void verifySelf() {
    Operation parent = parentRegion().owner();
    if (!Value.haveSameTypes(operands(), parent.allResults())) {
      throw error(
          "it yields %s, but '%s' gives %s", operandTypes(), parent.opName(), parent.resultTypes());
    }
  }
}
