package org.mlir4j.fortran.acc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.DefaultClause;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Keeps variables on the device while its region runs. */
@Op("acc.data")
@Format(
    value =
        "oilist("
            + Clauses.IF
            + " | "
            + Clauses.ASYNC
            + " | "
            + Clauses.DATA
            + " | "
            + Clauses.WAIT
            + ") $region attr-dict-with-keyword",
    custom = {Clauses.OptionalValues.class, Clauses.Wait.class})
public abstract class DataOp extends QueuedOp implements RecursiveEffects, RegionBranch {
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
  public abstract @Nullable DefaultClause defaultAttr();

  @Body
  public abstract Region region();

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return runsOnce(from);
  }

  @Override
  protected void verifySelf() {
    require(operandCount() > 0 || defaultAttr() != null, "it needs an operand or a default");
    verifyMappings();
    super.verifySelf();
  }
}
