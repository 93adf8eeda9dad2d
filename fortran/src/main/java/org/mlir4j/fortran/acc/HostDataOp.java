package org.mlir4j.fortran.acc;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Lets the code of its region, on the host, see the addresses of variables' copies. */
@Op("acc.host_data")
@Format("oilist(" + Clauses.IF + " | " + Clauses.DATA + ") $region attr-dict-with-keyword")
public abstract class HostDataOp extends AccOp implements SizedOperandSegments, RegionBranch {
  @Operand(Is.I1.class)
  public abstract @Nullable Value ifCond();

  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange dataClauseOperands();

  @Property
  public abstract boolean ifPresent();

  @Body
  public abstract Region region();

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return runsOnce(from);
  }

  @Override
  protected void verifySelf() {
    require(!dataClauseOperands().isEmpty(), "it needs a variable");
    Set<Value> seen = new HashSet<>();
    for (Value operand : dataClauseOperands()) {
      if (!(operand.definingOp() instanceof DataEntryOp.UseDeviceOp use)) {
        throw error("its operands must come from acc.use_device");
      }
      require(seen.add(use.var()), "it names a variable twice");
    }
  }

  /** host_data if(true) → host_data, and host_data if(false) { body } → body */
  @Canonicalize
  boolean decide(Rewriter rewriter) {
    Value condition = ifCond();
    if (condition == null || !(condition.constant() instanceof IntegerAttr known)) {
      return false;
    }
    if (!known.isZero()) {
      return Guarded.dropCondition(this, rewriter);
    }
    return region().hasOneBlock()
        && region().entry().argumentCount() == 0
        && region().entry().lastOp() instanceof TerminatorOp
        && rewriter.replaceWithBlock(this, region().entry(), List.of());
  }
}
