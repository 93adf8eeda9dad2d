package org.mlir4j.linalg.script;

import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.schema.Body;

/** A step that runs a block of steps, whose arguments stand for its operands. */
public abstract class BlockOp extends ScriptOp implements Applicable, SingleBlock {
  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region body();

  @Override
  public final boolean consumes(int operand) {
    Block block = body().entry();
    return operand < block.argumentCount() && !consumersOf(block.argument(operand)).isEmpty();
  }

  @Override
  public final boolean allowsRepeatedTargets() {
    return true;
  }

  @Override
  public final boolean changesPayload() {
    return findAll(ScriptOp.class).stream()
        .anyMatch(step -> !(step instanceof BlockOp) && step.changesPayload());
  }

  final void run(Application run, List<? extends List<?>> arguments, FailurePropagationMode mode) {
    List<List<Object>> yielded = run.interpreter().run(body().entry(), arguments, mode);
    for (int i = 0; i < resultCount(); i++) {
      run.addAll(resultAt(i), yielded.get(i));
    }
  }

  final void verifyArguments() {
    if (!body().entry().argumentTypes().equals(operandTypes())) {
      throw error(
          "its body takes %s, but its operands are %s",
          body().entry().argumentTypes(), operandTypes());
    }
  }

  final void verifyYield() {
    if (!(body().entry().lastOp() instanceof YieldOp yield)) {
      throw error("its body must end with transform.yield");
    }
    if (!yield.operandTypes().equals(resultTypes())) {
      throw error("it gives %s, but its body yields %s", resultTypes(), yield.operandTypes());
    }
  }
}
