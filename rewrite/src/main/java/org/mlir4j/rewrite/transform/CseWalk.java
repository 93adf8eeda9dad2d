package org.mlir4j.rewrite.transform;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Dominance;
import org.mlir4j.ir.DominatorTree;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.UnknownLocation;
import org.mlir4j.rewrite.EffectSummary;
import org.mlir4j.rewrite.RewriteListener;

/**
 * One walk down the dominator trees inside an op, which looks each op up among those that dominate
 * it. Values are numbered in their slots, to be hashed.
 */
final class CseWalk {
  private final Dominance dominance;
  private final RewriteListener listener;
  private final ScopedOpTable known = new ScopedOpTable();
  private final List<Operation> doomed = new ArrayList<>();
  private int valueCount;
  private boolean changed;

  CseWalk(Dominance dominance, RewriteListener listener) {
    this.listener = listener;
    this.dominance = dominance;
  }

  /** Returns whether anything changed. It recurses over regions. */
  boolean run(Operation root) {
    visitInside(root);
    for (int i = 0; i < doomed.size(); i++) {
      doomed.get(i).erase();
    }
    return changed || !doomed.isEmpty();
  }

  /** Returns the joint {@link EffectSummary} of the ops inside. */
  private int visitInside(Operation op) {
    int outerFloor = known.floor();
    if (op.definition().isIsolated() || !op.definition().isRegistered()) {
      known.setFloor(known.size());
    }
    int effects = EffectSummary.NONE;
    for (int i = 0; i < op.regionCount(); i++) {
      Region region = op.regionAt(i);
      int mark = known.size();
      if (!region.isEmpty()) {
        effects |=
            region.hasOneBlock()
                ? visit(region.entry(), !region.hasDominance())
                : visitTree(region);
      }
      known.truncate(mark);
    }
    known.setFloor(outerFloor);
    return effects;
  }

  private int visitTree(Region region) {
    DominatorTree tree = dominance.tree(region);
    List<Block> order = tree.preOrder();
    int[] sizeAfter = new int[region.blockCount()];
    int effects = order.size() == sizeAfter.length ? EffectSummary.NONE : EffectSummary.UNKNOWN;
    for (int i = 0; i < order.size(); i++) {
      Block block = order.get(i);
      Block above = tree.immediateDominator(block);
      if (above != null) {
        known.truncate(sizeAfter[above.index()]);
      }
      effects |= visit(block, false);
      sizeAfter[block.index()] = known.size();
    }
    return effects;
  }

  private int visit(Block block, boolean graph) {
    for (int i = 0; i < block.argumentCount(); i++) {
      block.argument(i).setSlot(++valueCount);
    }
    for (Operation op = graph ? block.firstOp() : null; op != null; op = op.nextOp()) {
      number(op);
    }
    int all = EffectSummary.NONE;
    // A read can stand for another only if it entered the table in this block, after the last
    // write.
    int freshFrom = known.size();
    for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
      int effects = EffectSummary.own(op);
      if (op.regionCount() > 0) {
        int inside = visitInside(op);
        effects |= EffectSummary.runsInside(op) ? inside : EffectSummary.NONE;
      }
      if (!graph) {
        number(op);
      }
      if (!op.isUsed() && EffectSummary.isHarmless(effects) && EffectSummary.mayBeRemoved(op)) {
        doomed.add(op);
      } else if (effects == EffectSummary.NONE) {
        share(op, 0, graph);
      } else if (effects == EffectSummary.READS && !EffectSummary.runsInside(op)) {
        share(op, freshFrom, graph);
      } else if ((effects & EffectSummary.WRITES) != 0) {
        freshFrom = known.size();
      }
      all |= effects;
    }
    return all;
  }

  private void number(Operation op) {
    op.setSlot(0);
    for (int i = 0; i < op.resultCount(); i++) {
      op.resultAt(i).setSlot(++valueCount);
    }
  }

  private void share(Operation op, int from, boolean graph) {
    if (op.resultCount() == 0 || op.definition().isTerminator() || hasBranchingRegion(op)) {
      return;
    }
    int hash = hash(op);
    Operation earlier = known.find(op, hash, from);
    if (earlier == null) {
      known.add(op, hash);
      op.setSlot(1);
      return;
    }
    if (listener != RewriteListener.NONE) {
      listener.replacing(op, earlier.allResults());
    }
    for (int i = 0; i < op.resultCount(); i++) {
      if (graph) {
        replaceOutsideTable(op.resultAt(i), earlier.resultAt(i));
      } else {
        op.resultAt(i).replaceUsesWith(earlier.resultAt(i));
      }
    }
    if (!op.isUsed()) {
      doomed.add(op);
    }
    if (earlier.location() instanceof UnknownLocation) {
      earlier.setLocation(op.location());
    }
  }

  /**
   * In a graph region, a user may be in the table already, under the hash of its present operands.
   */
  private void replaceOutsideTable(Value from, Value to) {
    for (Use use : from.uses()) {
      if (use.owner().slot() != 1 || use.owner().parentBlock() != from.parentBlock()) {
        use.set(to);
        changed = true;
      }
    }
  }

  private static boolean hasBranchingRegion(Operation op) {
    for (int i = 0; i < op.regionCount(); i++) {
      if (op.regionAt(i).firstBlock() != op.regionAt(i).lastBlock()) {
        return true;
      }
    }
    return false;
  }

  /** The order of operands does not count, as it must not for commutative ops. */
  private static int hash(Operation op) {
    int hash =
        31 * (31 * op.definition().id() + op.attributesHash()) + op.resultAt(0).type().hashCode();
    for (int i = 0; i < op.operandCount(); i++) {
      hash += mix(op.operandAt(i).slot());
    }
    for (int i = 0; i < op.regionCount(); i++) {
      Block block = op.regionAt(i).firstBlock();
      for (Operation inner = block == null ? null : block.firstOp();
          inner != null;
          inner = inner.nextOp()) {
        hash = 31 * hash + inner.definition().id() + inner.attributesHash();
        for (int n = 0; n < inner.operandCount(); n++) {
          hash += inner.operandAt(n).parentBlock() == block ? 0 : mix(inner.operandAt(n).slot());
        }
      }
    }
    return mix(hash);
  }

  private static int mix(int value) {
    int spread = value * 0x9E3779B9;
    return spread ^ (spread >>> 15);
  }
}
