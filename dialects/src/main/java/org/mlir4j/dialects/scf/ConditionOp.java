package org.mlir4j.dialects.scf;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.RegionBranchTerminator;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/**
 * Passes values to the second region of a {@link WhileOp} if a condition holds, and else ends the
 * loop with them.
 */
@Op(value = "scf.condition", parents = "scf.while")
@Format("`(` $condition `)` attr-dict ($args^ `:` type($args))?")
public abstract class ConditionOp extends Operation implements Pure, RegionBranchTerminator {
  @Operand(Is.I1.class)
  public abstract Value condition();

  @Operand
  public abstract OperandRange args();

  @Override
  public OperandRange forwardedOperands(RegionSuccessor to) {
    return args();
  }

  @Override
  public List<RegionSuccessor> exitSuccessors(Function<Value, @Nullable Attribute> constants) {
    WhileOp loop = (WhileOp) parentRegion().owner();
    return constants.apply(condition()) instanceof IntegerAttr known
        ? List.of(
            known.isZero() ? RegionSuccessor.leave(loop) : RegionSuccessor.enter(loop.after()))
        : loop.regionSuccessors(loop.before());
  }
}
