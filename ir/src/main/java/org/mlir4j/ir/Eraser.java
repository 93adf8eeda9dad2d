package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.List;

/** Destroys ops and blocks with everything inside them, without recursion. */
final class Eraser {
  private final List<Operation> ops = new ArrayList<>();
  private final List<Block> blocks = new ArrayList<>();

  private Eraser() {}

  static void erase(Operation op) {
    for (int i = 0; i < op.resultCount(); i++) {
      for (Use use = op.resultAt(i).firstUse; use != null; use = use.next) {
        if (!op.holds(use.owner())) {
          throw stillUsed(use);
        }
      }
    }
    op.detach();
    if (op.regionCount() == 0) {
      op.release();
    } else {
      Eraser eraser = new Eraser();
      eraser.collect(op);
      eraser.finish();
    }
  }

  static void erase(List<Block> roots) {
    Eraser eraser = new Eraser();
    for (Block root : roots) {
      root.detach();
      eraser.blocks.add(root);
      root.forEach(eraser::collect);
    }
    eraser.finish();
  }

  private void collect(Operation root) {
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      ops.add(op);
      for (int i = 0; i < op.regionCount(); i++) {
        op.regionAt(i).forEach(blocks::add);
      }
    }
  }

  private void finish() {
    ops.forEach(Operation::release);
    for (Operation op : ops) {
      for (int i = 0; i < op.resultCount(); i++) {
        requireUnused(op.resultAt(i));
      }
    }
    for (Block block : blocks) {
      if (block.firstEdge != null) {
        throw new IllegalStateException(
            "'" + block.firstEdge.owner().opName() + "' jumps to an erased block");
      }
      for (int i = 0; i < block.argumentCount(); i++) {
        requireUnused(block.argument(i));
        block.argument(i).erased = true;
      }
    }
  }

  private static void requireUnused(Value value) {
    if (value.firstUse != null) {
      throw stillUsed(value.firstUse);
    }
  }

  private static IllegalStateException stillUsed(Use use) {
    return new IllegalStateException(
        "cannot erase " + use.value + ": '" + use.owner().opName() + "' uses it");
  }
}
