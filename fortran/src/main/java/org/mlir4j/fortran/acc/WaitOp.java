package org.mlir4j.fortran.acc;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Waits for queues, or for all. */
@Op("acc.wait")
@Format(
    value =
        "(`(` $waitOperands^ `:` type($waitOperands) `)`)?"
            + " oilist(`async` `` custom<ValuesOrFlag>($asyncOperand, type($asyncOperand), $async)"
            + " | `wait_devnum` `(` $waitDevnum `:` type($waitDevnum) `)` | "
            + Clauses.IF
            + ") attr-dict-with-keyword",
    custom = Clauses.ValuesOrFlag.class)
public abstract class WaitOp extends AccOp implements SizedOperandSegments {
  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange waitOperands();

  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value asyncOperand();

  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value waitDevnum();

  @Operand(Is.I1.class)
  public abstract @Nullable Value ifCond();

  @Property
  public abstract boolean async();

  @Override
  protected void verifySelf() {
    require(
        asyncOperand() == null || !async(), "'async' cannot stand both with and without a queue");
    require(
        waitDevnum() == null || !waitOperands().isEmpty(),
        "'wait_devnum' needs queues to wait for");
  }
}
