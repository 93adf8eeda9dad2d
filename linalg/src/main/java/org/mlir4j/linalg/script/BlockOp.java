package org.mlir4j.linalg.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.schema.Body;

/** A step that runs a block of steps, whose arguments stand for its operands. */
public abstract class BlockOp extends ScriptOp implements Applicable, SingleBlock {
  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region body();

  @Override
  public final boolean consumes(int operand) {
    Deque<Use> open = new ArrayDeque<>(List.of(useAt(operand)));
    while (!open.isEmpty()) {
      Use use = open.pop();
      if (use.owner() instanceof BlockOp holder) {
        Block block = holder.body().firstBlock();
        open.addAll(
            block != null && use.index() < block.argumentCount()
                ? block.argument(use.index()).uses()
                : List.of());
      } else if (use.owner() instanceof ScriptOp step && step.consumes(use.index())) {
        return true;
      }
    }
    return false;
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
