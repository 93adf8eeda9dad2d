package org.mlir4j.fortran.acc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Keeps variables on the device for as long as a procedure or the program runs. */
public abstract class DeclarationOp extends AccOp implements MemoryEffects {
  /** The results of its data clauses. */
  public abstract OperandRange dataClauseOperands();

  @Override
  public List<EffectOn> memoryEffects() {
    return DEVICE_EFFECTS;
  }

  @Override
  protected void verifySelf() {
    require(!dataClauseOperands().isEmpty(), "it needs a variable");
    verifyDeclared();
  }

  final void verifyDeclared() {
    verifyOrigins(
        dataClauseOperands(),
        "the data clauses of a 'declare' directive",
        DeclarationOp::canDeclare);
  }

  private static boolean canDeclare(@Nullable Operation op) {
    return op instanceof DataEntryOp.CopyinOp
        || op instanceof DataEntryOp.CreateOp
        || op instanceof DataEntryOp.DevicePtrOp
        || op instanceof DataEntryOp.GetDevicePtrOp
        || op instanceof DataEntryOp.PresentOp
        || op instanceof DataEntryOp.DeclareDeviceResidentOp
        || op instanceof DataEntryOp.DeclareLinkOp;
  }

  /** The start of that time. */
  @Op("acc.declare_enter")
  @Format("oilist(" + Clauses.DATA + ") attr-dict-with-keyword")
  public abstract static class DeclareEnterOp extends DeclarationOp {
    @Override
    @Operand(VariableTypes.Variable.class)
    public abstract OperandRange dataClauseOperands();

    @Result(VariableTypes.Token.class)
    public abstract Value token();
  }

  /** The end of that time. */
  @Op("acc.declare_exit")
  @Format("oilist(`token` `(` $token `)` | " + Clauses.DATA + ") attr-dict-with-keyword")
  public abstract static class DeclareExitOp extends DeclarationOp implements SizedOperandSegments {
    @Operand(VariableTypes.Token.class)
    public abstract @Nullable Value token();

    @Override
    @Operand(VariableTypes.Variable.class)
    public abstract OperandRange dataClauseOperands();

    @Override
    protected void verifySelf() {
      require(operandCount() > 0, "it needs a token or a variable");
      verifyDeclared();
    }
  }

  /** That time, as a region. */
  @Op("acc.declare")
  @Format(Clauses.DATA + " $region attr-dict-with-keyword")
  public abstract static class DeclareOp extends DeclarationOp implements RecursiveEffects {
    @Override
    @Operand(VariableTypes.Variable.class)
    public abstract OperandRange dataClauseOperands();

    @Body
    public abstract Region region();
  }
}
