package org.mlir4j.rewrite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;

/**
 * The ops inside a root that are still to be looked at, the newest first. Adding an op adds those
 * around it too. An op's slot is its place in the stack, if it is there.
 */
final class Worklist {
  /**
   * Looking at an op with regions can cost as much as all it holds. After so many were added
   * because of a change inside, further ones wait until the stack is empty.
   */
  private static final int PROMPT_ANCESTORS = 512;

  private static final int WAITING = -1;

  private enum Phase {
    SEEDING,
    DRAINING,
    CLOSED
  }

  private final Operation root;
  private final List<Operation> waiting = new ArrayList<>();
  private Operation[] stack = new Operation[32];
  private int size;
  private int promptAncestors;
  private Phase phase = Phase.CLOSED;

  Worklist(Operation root) {
    this.root = root;
  }

  void startSeeding() {
    phase = Phase.SEEDING;
  }

  void finishSeeding(boolean reverse) {
    for (int low = 0, high = size - 1; reverse && low < high; low++, high--) {
      Operation first = stack[low];
      place(stack[high], low);
      place(first, high);
    }
    promptAncestors = PROMPT_ANCESTORS;
    phase = Phase.DRAINING;
  }

  /** Empties the list, and ignores what is added until it is seeded again. */
  void close() {
    admitWaiting();
    size = 0;
    phase = Phase.CLOSED;
  }

  int size() {
    return size;
  }

  void add(Operation op) {
    if (phase == Phase.CLOSED
        || op == root
        || !(root.definition().isIsolated() || root.holds(op))) {
      return;
    }
    push(op);
    for (Operation parent = op.parentOp();
        parent != root && parent != null;
        parent = parent.parentOp()) {
      if (phase == Phase.SEEDING) {
        if (!push(parent)) {
          return;
        }
      } else if (promptAncestors > 0) {
        promptAncestors -= push(parent) && !parent.definition().isIsolated() ? 1 : 0;
      } else if (parent.slot() == WAITING || contains(parent)) {
        return;
      } else {
        parent.setSlot(WAITING);
        waiting.add(parent);
      }
    }
  }

  /** The next op that is still in a block, or null when there is none. */
  @Nullable Operation pop() {
    while (size > 0 || admitWaiting()) {
      Operation op = stack[--size];
      if (op.isAttached() && !op.isErased()) {
        return op;
      }
    }
    return null;
  }

  private boolean admitWaiting() {
    for (int i = waiting.size() - 1; i >= 0; i--) {
      push(waiting.get(i));
    }
    waiting.clear();
    return size > 0;
  }

  private boolean contains(Operation op) {
    int slot = op.slot();
    return slot >= 0 && slot < size && stack[slot] == op;
  }

  private boolean push(Operation op) {
    if (contains(op)) {
      return false;
    }
    if (size == stack.length) {
      stack = Arrays.copyOf(stack, size * 2);
    }
    place(op, size++);
    return true;
  }

  private void place(Operation op, int position) {
    stack[position] = op;
    op.setSlot(position);
  }
}
