package org.mlir4j.fortran.acc;

import org.mlir4j.fortran.acc.attribute.DataClause;
import org.mlir4j.fortran.acc.attribute.DataModifier;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Writes a variable's copy back to the host. */
@Format(
    value =
        "custom<AccVar>($accVar, type($accVar)) (`bounds` `(` $bounds^ `)`)? ("
            + Clauses.ASYNC
            + "^)? `to` custom<Var>($var, type($var), $varType) attr-dict",
    custom = {Clauses.AccVar.class, Clauses.Var.class, Clauses.OptionalValues.class})
public abstract class CopyBackOp extends DataClauseOp {
  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract Value accVar();

  @Operand(VariableTypes.Variable.class)
  public abstract Value var();

  @Override
  @Operand(VariableTypes.Bounds.class)
  public abstract OperandRange bounds();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange asyncOperands();

  @Property
  public abstract Type varType();

  /** The copy is then freed. */
  @Op("acc.copyout")
  public abstract static class CopyoutOp extends CopyBackOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_copyout>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(
          DataClause.ACC_COPYOUT,
          DataClause.ACC_COPYOUT_ZERO,
          DataClause.ACC_COPY,
          DataClause.ACC_REDUCTION);
      verifyMirror(var(), varType());
      verifyModifiers(true, DataModifier.ZERO);
    }
  }

  /** The copy stays. */
  @Op("acc.update_host")
  public abstract static class UpdateHostOp extends CopyBackOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_update_host>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_UPDATE_HOST, DataClause.ACC_UPDATE_SELF);
      verifyMirror(var(), varType());
      verifyModifiers(false);
    }
  }
}
