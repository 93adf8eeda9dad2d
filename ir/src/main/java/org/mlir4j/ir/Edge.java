package org.mlir4j.ir;

import org.jspecify.annotations.Nullable;

/** One successor of one terminator, and a link in its target's list of incoming edges. */
public final class Edge {
  private final Operation owner;
  private final int index;
  private Block target;
  @Nullable Edge next;
  private @Nullable Edge previous;

  Edge(Operation owner, int index, Block target) {
    this.owner = owner;
    this.index = index;
    this.target = target;
    link();
  }

  /** The terminator that jumps. */
  public Operation owner() {
    return owner;
  }

  /** The position among the terminator's successors. */
  public int index() {
    return index;
  }

  /** The block it jumps to. */
  public Block target() {
    return target;
  }

  /** The next edge into the same block. */
  public @Nullable Edge next() {
    return next;
  }

  /** Jumps to another block. A pattern asks its rewriter instead. */
  public void set(Block replacement) {
    unlink();
    target = replacement;
    link();
  }

  private void link() {
    next = target.firstEdge;
    if (next != null) {
      next.previous = this;
    }
    target.firstEdge = this;
  }

  void unlink() {
    if (previous != null) {
      previous.next = next;
    } else if (target.firstEdge == this) {
      target.firstEdge = next;
    }
    if (next != null) {
      next.previous = previous;
    }
    previous = null;
    next = null;
  }
}
