package org.mlir4j.fortran.acc;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Copies variables between the host and the device. */
@Op("acc.update")
@Format(
    value =
        "oilist("
            + Clauses.IF
            + " | "
            + Clauses.ASYNC
            + " | "
            + Clauses.WAIT
            + " | "
            + Clauses.DATA
            + ") attr-dict-with-keyword",
    custom = {Clauses.OptionalValues.class, Clauses.Wait.class})
public abstract class UpdateOp extends QueuedOp implements Guarded {
  @Override
  @Operand(Is.I1.class)
  public abstract @Nullable Value ifCond();

  @Override
  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange asyncOperands();

  @Override
  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange waitOperands();

  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange dataClauseOperands();

  @Property
  public abstract boolean ifPresent();

  @Override
  protected void verifySelf() {
    require(!dataClauseOperands().isEmpty(), "it needs a variable");
    super.verifySelf();
    verifyOrigins(
        dataClauseOperands(),
        "acc.update_device or acc.getdeviceptr",
        op -> op instanceof DataEntryOp.UpdateDeviceOp || op instanceof DataEntryOp.GetDevicePtrOp);
  }

  /** op if(constant) → op, or nothing */
  @Canonicalize
  boolean decide(Rewriter rewriter) {
    return Guarded.decide(this, ifCond(), rewriter);
  }
}
