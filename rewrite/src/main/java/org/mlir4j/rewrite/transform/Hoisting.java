package org.mlir4j.rewrite.transform;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.trait.AlwaysSpeculatable;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.RecursivelySpeculatable;
import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.rewrite.EffectSummary;

/**
 * One walk that moves each invariant op straight to its outermost place. A value's slot is the
 * level of the region that it ends up in.
 */
final class Hoisting {
  /** A region that the walk is in, and what is known of the ops that stay in it or move to it. */
  private static final class Level {
    final Operation owner;

    /** The outermost level that has only loops between it and this one. */
    final int floor;

    /** The levels whose values the ops use. */
    final BitSet uses = new BitSet(0);

    boolean touchesMemory;
    boolean mayTrap;

    Level(Operation owner, int floor) {
      this.owner = owner;
      this.floor = floor;
    }
  }

  private final List<Level> levels = new ArrayList<>();
  private boolean changed;

  boolean run(Operation root) {
    for (Region region : root.allRegions()) {
      if (!root.definition().isIsolated()) {
        region.capturedValues().forEach(value -> value.setSlot(0));
      }
      visit(region, 0);
    }
    return changed;
  }

  private Level visit(Region region, int floor) {
    int depth = levels.size();
    levels.add(new Level(region.owner(), floor));
    for (Block block = region.firstBlock(); block != null; block = block.nextBlock()) {
      for (int i = 0; i < block.argumentCount(); i++) {
        block.argument(i).setSlot(depth);
      }
      for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
        number(op, depth);
      }
    }
    for (Block block = region.firstBlock(); block != null; block = block.nextBlock()) {
      for (Operation op = block.firstOp(), next; op != null; op = next) {
        next = op.nextOp();
        visit(op, depth);
      }
    }
    return levels.removeLast();
  }

  private void visit(Operation op, int depth) {
    int floor = levels.get(depth).floor;
    boolean touchesMemory = EffectSummary.own(op) != EffectSummary.NONE;
    boolean mayTrap =
        op.has(Speculatable.class)
            ? !op.as(Speculatable.class).isSpeculatable()
            : !op.has(AlwaysSpeculatable.class) && !op.has(RecursivelySpeculatable.class);
    BitSet captured = op.regionCount() == 0 ? null : new BitSet(0);
    for (int i = 0; captured != null && i < op.regionCount(); i++) {
      boolean repeats =
          op.has(LoopLike.class)
              && !op.definition().isIsolated()
              && op.as(LoopLike.class).loopRegions().contains(op.regionAt(i));
      Level inner = visit(op.regionAt(i), repeats ? floor : depth + 1);
      inner.uses.clear(depth + 1);
      captured.or(inner.uses);
      touchesMemory |= inner.touchesMemory && EffectSummary.runsInside(op);
      mayTrap |= inner.mayTrap && op.has(RecursivelySpeculatable.class);
    }
    int place =
        touchesMemory || mayTrap || op.definition().mayBeTerminator()
            ? depth
            : Math.max(floor, captured == null ? 0 : captured.length() - 1);
    for (int i = 0; i < op.operandCount(); i++) {
      place = Math.max(place, op.operandAt(i).slot());
    }
    if (place < depth) {
      op.moveBefore(levels.get(place + 1).owner);
      number(op, place);
      changed = true;
    }
    Level home = levels.get(place);
    home.touchesMemory |= touchesMemory;
    home.mayTrap |= mayTrap;
    if (captured != null) {
      home.uses.or(captured);
    }
    for (int i = 0; i < op.operandCount(); i++) {
      home.uses.set(op.operandAt(i).slot());
    }
  }

  private static void number(Operation op, int level) {
    for (int i = 0; i < op.resultCount(); i++) {
      op.resultAt(i).setSlot(level);
    }
  }
}
