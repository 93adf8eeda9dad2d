package org.mlir4j.fortran.acc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.DefaultClause;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** A construct whose region runs on the device. */
public abstract class ComputeOp extends QueuedOp
    implements Privatizing, AutomaticAllocationScope, RecursiveEffects, RegionBranch {
  static final String START =
      "(`combined` `(` `loop` `)` $combined^)? oilist("
          + Clauses.DATA
          + " | "
          + Clauses.ASYNC
          + " | `firstprivate` `(` $firstprivateOperands `:` type($firstprivateOperands) `)` | ";
  static final String PRIVATE = "`private` `(` $privateOperands `:` type($privateOperands) `)` | ";
  static final String END =
      Clauses.WAIT
          + " | `self` `(` $selfCond `)` | "
          + Clauses.IF
          + " | `reduction` `(` $reductionOperands `:` type($reductionOperands) `)`) $region attr-dict-with-keyword";

  @Override
  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange asyncOperands();

  @Override
  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange waitOperands();

  @Property
  public abstract boolean selfAttr();

  @Property
  public abstract @Nullable DefaultClause defaultAttr();

  @Property
  public abstract boolean combined();

  @Override
  @Body
  public abstract Region region();

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return runsOnce(from);
  }

  @Override
  protected void verifySelf() {
    verifyCopies(privateOperands(), "private", PrivateCopyOp.PrivateOp.class);
    verifyCopies(firstprivateOperands(), "firstprivate", PrivateCopyOp.FirstprivateOp.class);
    verifyCopies(reductionOperands(), "reduction", PrivateCopyOp.ReductionOp.class);
    super.verifySelf();
    verifyMappings();
  }
}
