package org.mlir4j.dialects.cf;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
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

  /**
   * Where this leads after the blocks that only jump on; this jump if they go round for ever. Each
   * of those blocks is sent there too, so that a long chain is followed once.
   */
  private Jump shortcut(Rewriter rewriter) {
    SequencedSet<Block> passed = new LinkedHashSet<>();
    for (Block block = target;
        forwarderIn(block) != null;
        block = block.terminator().successorAt(0)) {
      if (!passed.add(block)) {
        return this;
      }
    }
    for (Block block : passed.reversed()) {
      BranchOp forwarder = (BranchOp) block.terminator();
      if (passed.contains(forwarder.dest())) {
        redirect(forwarder, Map.of(0, of(forwarder, 0).step()), rewriter);
      }
    }
    return passed.isEmpty() ? this : step();
  }

  /** The jump that is all that a block does, if nothing else uses the block's arguments. */
  private static @Nullable BranchOp forwarderIn(Block block) {
    if (!(block.firstOp() instanceof BranchOp next)) {
      return null;
    }
    for (int i = 0; i < block.argumentCount(); i++) {
      for (Use use = block.argument(i).firstUse(); use != null; use = use.next()) {
        if (use.owner() != next) {
          return null;
        }
      }
    }
    return next;
  }

  /** The jump that this one's target only forwards to. */
  private Jump step() {
    BranchOp next = (BranchOp) target.terminator();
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
          op.successorAt(i).firstOp() instanceof BranchOp ? of(branch, i).shortcut(rewriter) : null;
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
