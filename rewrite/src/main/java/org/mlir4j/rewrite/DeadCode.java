package org.mlir4j.rewrite;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OperandEdits;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Placeholder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;

/**
 * Erases unreachable blocks, and the ops and block arguments that nothing live needs. All are taken
 * for dead until proven live, so that values which only feed each other round a loop go too.
 */
final class DeadCode {
  /** The slot of an op or argument that is not yet known to be live. None keeps it afterwards. */
  private static final int UNPROVEN = Integer.MIN_VALUE + 1;

  private final Rewriter rewriter;
  private final List<Operation> removable = new ArrayList<>();
  private final List<Block> joins = new ArrayList<>();
  private final List<Operation> liveOps = new ArrayList<>();
  private final List<BlockArgument> liveArguments = new ArrayList<>();
  private boolean changed;
  private boolean sawBranches;

  DeadCode(Rewriter rewriter) {
    this.rewriter = rewriter;
  }

  boolean sawBranches() {
    return sawBranches;
  }

  /** Returns whether anything changed. It recurses over regions. */
  boolean erase(Operation root) {
    survey(root);
    propagate();
    OperandEdits edits = new OperandEdits();
    for (Block block : joins) {
      eraseDeadArguments(block, edits);
    }
    edits.apply(rewriter::modified);
    for (int i = removable.size() - 1; i >= 0; i--) {
      Operation op = removable.get(i);
      if (op.slot() == UNPROVEN && !op.isErased()) {
        op.allResults().forEach(DeadCode::abandon);
        changed = rewriter.erase(op);
      }
    }
    return changed;
  }

  /**
   * Sorts what is inside an op into live and unproven, and returns its joint {@link EffectSummary}.
   */
  private int survey(Operation parent) {
    int all = EffectSummary.NONE;
    for (int i = 0; i < parent.regionCount(); i++) {
      changed |= RegionSimplification.eraseUnreachable(rewriter, parent.regionAt(i));
      for (Block block = parent.regionAt(i).firstBlock();
          block != null;
          block = block.nextBlock()) {
        if (!block.isEntry()) {
          surveyArguments(block);
        }
        for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
          int effects = EffectSummary.own(op);
          if (op.regionCount() > 0) {
            int inside = survey(op);
            effects |= EffectSummary.runsInside(op) ? inside : EffectSummary.NONE;
          }
          boolean unproven = EffectSummary.isHarmless(effects) && EffectSummary.mayBeRemoved(op);
          op.setSlot(unproven ? UNPROVEN : 0);
          (unproven ? removable : liveOps).add(op);
          all |= effects;
        }
      }
    }
    return all;
  }

  private void surveyArguments(Block block) {
    sawBranches = true;
    if (block.argumentCount() > 0 && BlockArguments.canChange(block)) {
      joins.add(block);
      for (int i = 0; i < block.argumentCount(); i++) {
        block.argument(i).setSlot(UNPROVEN);
      }
    }
  }

  private void propagate() {
    while (!liveOps.isEmpty() || !liveArguments.isEmpty()) {
      if (liveOps.isEmpty()) {
        BlockArgument argument = liveArguments.removeLast();
        for (Edge edge = argument.parentBlock().firstEdge(); edge != null; edge = edge.next()) {
          prove(BlockArguments.passedAlong(edge).get(argument.index()));
        }
      } else {
        proveOperands(liveOps.removeLast());
      }
    }
  }

  private void proveOperands(Operation op) {
    BitSet passed =
        op.successorCount() == 0 || op.operandCount() == 0 ? null : passedToUnproven(op);
    for (int i = 0; i < op.operandCount(); i++) {
      if (passed == null || !passed.get(i)) {
        prove(op.operandAt(i));
      }
    }
  }

  /** The operands of a terminator that are live only if the arguments they go to turn out to be. */
  private static @Nullable BitSet passedToUnproven(Operation op) {
    BitSet passed = null;
    for (int i = 0; i < op.successorCount(); i++) {
      Block target = op.successorAt(i);
      int start =
          target.argumentCount() == 0 || !op.has(Branch.class)
              ? -1
              : BlockArguments.passedAlong(op.edgeAt(i)).start();
      for (int n = 0; start >= 0 && n < target.argumentCount(); n++) {
        if (target.argument(n).slot() == UNPROVEN) {
          passed = passed == null ? new BitSet() : passed;
          passed.set(start + n);
        }
      }
    }
    return passed;
  }

  private void prove(Value value) {
    if (value instanceof OpResult result) {
      if (result.owner().slot() == UNPROVEN) {
        result.owner().setSlot(0);
        liveOps.add(result.owner());
      }
    } else if (value.slot() == UNPROVEN) {
      value.setSlot(0);
      liveArguments.add((BlockArgument) value);
    }
  }

  private void eraseDeadArguments(Block block, OperandEdits edits) {
    BitSet dead = new BitSet(0);
    for (int i = 0; i < block.argumentCount(); i++) {
      if (block.argument(i).slot() == UNPROVEN) {
        dead.set(i);
        abandon(block.argument(i));
      }
    }
    if (!dead.isEmpty()) {
      BlockArguments.erase(edits, block, dead);
      changed = true;
    }
  }

  /** Frees a dead value of its users, which are all about to go. */
  private static void abandon(Value value) {
    if (value.isUsed()) {
      value.replaceUsesWith(new Placeholder(value.type(), null));
    }
  }
}
