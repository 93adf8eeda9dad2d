package org.mlir4j.fortran.acc;

import org.mlir4j.fortran.acc.attribute.DataClause;
import org.mlir4j.fortran.acc.attribute.DataModifier;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Lets go of a variable's copy at the end of a construct. */
@Format(
    value =
        "custom<AccVar>($accVar, type($accVar)) (`bounds` `(` $bounds^ `)`)? ("
            + Clauses.ASYNC
            + "^)? attr-dict",
    custom = {Clauses.AccVar.class, Clauses.OptionalValues.class})
public abstract class DataExitOp extends DataClauseOp {
  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract Value accVar();

  @Override
  @Operand(VariableTypes.Bounds.class)
  public abstract OperandRange bounds();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange asyncOperands();

  /** Frees the copy. */
  @Op("acc.delete")
  public abstract static class DeleteOp extends DataExitOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_delete>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(
          DataClause.ACC_DELETE,
          DataClause.ACC_CREATE,
          DataClause.ACC_CREATE_ZERO,
          DataClause.ACC_COPYIN,
          DataClause.ACC_COPYIN_READONLY,
          DataClause.ACC_PRESENT,
          DataClause.ACC_NO_CREATE,
          DataClause.ACC_DECLARE_DEVICE_RESIDENT,
          DataClause.ACC_DECLARE_LINK);
      verifyModifiers(true, DataModifier.ZERO, DataModifier.READONLY);
    }
  }

  /** Undoes an {@code acc.attach}. */
  @Op("acc.detach")
  public abstract static class DetachOp extends DataExitOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_detach>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_DETACH, DataClause.ACC_ATTACH);
      verifyModifiers(false);
    }
  }
}
