package org.mlir4j.dialects.scf;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;

/**
 * Runs its first region, and while that ends with a true {@link ConditionOp}, the second and the
 * first again.
 */
@Op("scf.while")
public abstract class WhileOp extends Operation
    implements RegionBranch, LoopLike, RecursiveEffects {
  @Operand
  public abstract OperandRange inits();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region before();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region after();

  /** The op that ends the first region. */
  public final ConditionOp conditionOp() {
    return (ConditionOp) before().entry().terminator();
  }

  /** What the second region passes back to the first. */
  public final OperandRange yieldedValues() {
    return after().entry().terminator().allOperands();
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    Assignments carried = in.at('(') ? Assignments.parse(in) : Assignments.NONE;
    in.expect(':');
    FunctionType type = in.type(FunctionType.class);
    state
        .addOperands(in.resolve(carried.operands(), type.inputs()))
        .addResults(type.results())
        .addRegion(in.region(carried.typed(List.of(), type.inputs())));
    in.expect("do");
    state.addRegion(in.region());
    in.attributesWithKeyword(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    Assignments.print(out, " ", before().entry().arguments(), inits())
        .print(" : ")
        .printFunctionType(operandTypes(), resultTypes());
    out.print(' ')
        .printRegion(before(), false, true)
        .print(" do ")
        .printRegion(after(), true, true)
        .printAttributesWithKeyword(this, List.of());
  }

  @Override
  protected void verifySelf() {
    if (!(before().entry().lastOp() instanceof ConditionOp)) {
      throw error("its first region must end with 'scf.condition'");
    }
    if (!(after().entry().lastOp() instanceof YieldOp)) {
      throw error("its second region must end with 'scf.yield'");
    }
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return from == before()
        ? List.of(RegionSuccessor.leave(this), RegionSuccessor.enter(after()))
        : List.of(RegionSuccessor.enter(before()));
  }

  @Override
  public OperandRange entryOperands(RegionSuccessor to) {
    return inits();
  }
}
