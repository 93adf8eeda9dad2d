package org.mlir4j.ir;

import org.jspecify.annotations.Nullable;

/** Steps through nested ops by their links, so a walk needs no stack however deep it goes. */
public final class Walk {
  private Walk() {}

  /** The op after this one when each op comes before those it holds; null once past the root. */
  public static @Nullable Operation next(Operation op, Operation root) {
    Operation inner = firstInside(op, 0);
    return inner != null ? inner : nextSkippingInside(op, root);
  }

  /** As {@link #next}, but passing over what the op holds. */
  public static @Nullable Operation nextSkippingInside(Operation op, Operation root) {
    for (Operation at = op; at != root && at != null; at = at.parentOp()) {
      Operation sibling = sibling(at);
      if (sibling != null) {
        return sibling;
      }
    }
    return null;
  }

  /** The first op when each op comes after those it holds. */
  public static Operation firstPostOrder(Operation root) {
    Operation op = root;
    for (Operation inner = firstInside(op, 0); inner != null; inner = firstInside(op, 0)) {
      op = inner;
    }
    return op;
  }

  /** The op after this one when each op comes after those it holds; null after the root. */
  public static @Nullable Operation nextPostOrder(Operation op, Operation root) {
    if (op == root) {
      return null;
    }
    Operation sibling = sibling(op);
    return sibling != null ? firstPostOrder(sibling) : op.parentOp();
  }

  /** The next op with the same parent, in this or a later block or region. */
  private static @Nullable Operation sibling(Operation op) {
    if (op.next != null) {
      return op.next;
    }
    Block block = op.parentBlock();
    Operation later = firstFrom(block.next);
    Operation parent = block.parentOp();
    return later != null || parent == null
        ? later
        : firstInside(parent, block.parentRegion().index + 1);
  }

  private static @Nullable Operation firstInside(Operation op, int fromRegion) {
    for (int i = fromRegion; i < op.regionCount(); i++) {
      Operation found = firstFrom(op.regionAt(i).first);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static @Nullable Operation firstFrom(@Nullable Block start) {
    for (Block block = start; block != null; block = block.next) {
      if (block.first != null) {
        return block.first;
      }
    }
    return null;
  }
}
