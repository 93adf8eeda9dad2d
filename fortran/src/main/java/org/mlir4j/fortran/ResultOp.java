package org.mlir4j.fortran;

import static java.util.Objects.requireNonNull;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a region of a loop or a condition, with its values. */
@Op(
    value = "fir.result",
    parents = {"fir.if", "fir.do_loop", "fir.iterate_while"})
@Format("($results^ `:` type($results))? attr-dict")
public abstract class ResultOp extends FirOp implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange results();

  @Override
  protected void verifySelf() {
    require(
        Value.haveSameTypes(results(), requireNonNull(parentOp()).allResults()),
        "its operands must have the types of its parent's results");
  }
}
