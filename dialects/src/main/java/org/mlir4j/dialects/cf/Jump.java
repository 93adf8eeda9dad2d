package org.mlir4j.dialects.cf;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OperandEdits;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.rewrite.Rewriter;

/** A block, and the values that a terminator passes to it. */
public record Jump(Block target, List<Value> operands) {
  /** Where one edge of a branch goes. */
  public static Jump of(Branch branch, int successor) {
    return new Jump(
        branch.op().successorAt(successor), List.copyOf(branch.successorOperands(successor)));
  }

  /** Ends a block with this jump. */
  public BranchOp build(Builder builder) {
    return Cf.br(builder, target, operands);
  }

  /** Where this leads after the blocks that only jump on; this jump if they go round for ever. */
  private Jump shortcut() {
    Jump last = this;
    Block mark = target;
    long steps = 0;
    for (Jump next = step(); next != null; next = next.step()) {
      if (next.target == mark) {
        return this;
      }
      // Moving the mark at each power of two finds any cycle without a set.
      if (Long.bitCount(++steps) == 1) {
        mark = next.target;
      }
      last = next;
    }
    return last;
  }

  private @Nullable Jump step() {
    if (!(target.firstOp() instanceof BranchOp next)) {
      return null;
    }
    for (int i = 0; i < target.argumentCount(); i++) {
      for (Use use = target.argument(i).firstUse(); use != null; use = use.next()) {
        if (use.owner() != next) {
          return null;
        }
      }
    }
    Value[] passed = new Value[next.operandCount()];
    for (int i = 0; i < passed.length; i++) {
      passed[i] =
          next.operandAt(i) instanceof BlockArgument argument && argument.parentBlock() == target
              ? operands.get(argument.index())
              : next.operandAt(i);
    }
    return new Jump(next.dest(), List.of(passed));
  }

  /** Makes each edge of a branch skip a block that only jumps on, and says whether any did. */
  static boolean takeShortcuts(Branch branch, Rewriter rewriter) {
    Operation op = branch.op();
    Map<Integer, Jump> shortcuts = null;
    for (int i = 0; i < op.successorCount(); i++) {
      Jump direct =
          op.successorAt(i).firstOp() instanceof BranchOp ? of(branch, i).shortcut() : null;
      if (direct != null && direct.target != op.successorAt(i)) {
        shortcuts = shortcuts == null ? new LinkedHashMap<>() : shortcuts;
        shortcuts.put(i, direct);
      }
    }
    return shortcuts != null && redirect(branch, shortcuts, rewriter);
  }

  private static boolean redirect(Branch branch, Map<Integer, Jump> jumps, Rewriter rewriter) {
    OperandEdits edits = new OperandEdits();
    jumps.forEach(
        (successor, jump) -> edits.assign(branch.successorOperands(successor), jump.operands));
    return rewriter.modify(
        branch.op(),
        () -> {
          edits.apply(_ -> {});
          jumps.forEach((successor, jump) -> branch.op().edgeAt(successor).set(jump.target));
        });
  }
}
