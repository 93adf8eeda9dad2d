package org.mlir4j.fortran.acc;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Runs its region in one thread of the device. */
@Op("acc.serial")
@Format(
    value = ComputeOp.START + ComputeOp.PRIVATE + ComputeOp.END,
    custom = {Clauses.OptionalValues.class, Clauses.Wait.class})
public abstract class SerialOp extends ComputeOp {
  @Operand(Is.I1.class)
  public abstract @Nullable Value ifCond();

  @Operand(Is.I1.class)
  public abstract @Nullable Value selfCond();

  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange reductionOperands();

  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange privateOperands();

  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange firstprivateOperands();

  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange dataClauseOperands();
}
