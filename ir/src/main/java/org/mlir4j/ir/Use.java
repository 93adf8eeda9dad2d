package org.mlir4j.ir;

import org.jspecify.annotations.Nullable;

/** One operand of one op, and a link in its value's list of uses. */
public final class Use {
  private final Operation owner;
  private final int index;
  Value value;
  @Nullable Use next;
  private @Nullable Use previous;

  Use(Operation owner, int index, Value value) {
    this.owner = owner;
    this.index = index;
    this.value = value;
    link();
  }

  /** The op that has this operand. */
  public Operation owner() {
    return owner;
  }

  /** The position among the op's operands. */
  public int index() {
    return index;
  }

  /** The value that is used. */
  public Value value() {
    return value;
  }

  /** The next use of the same value. */
  public @Nullable Use next() {
    return next;
  }

  /** Uses another value. A pattern asks its rewriter instead. */
  public void set(Value replacement) {
    unlink();
    value = replacement;
    link();
  }

  private void link() {
    if (value.erased) {
      throw new IllegalStateException(value + " was erased, and cannot be used");
    }
    next = value.firstUse;
    if (next != null) {
      next.previous = this;
    }
    value.firstUse = this;
  }

  /** Leaves the list but remembers the value, so that older operand ranges can still be read. */
  void unlink() {
    if (previous != null) {
      previous.next = next;
    } else if (value.firstUse == this) {
      value.firstUse = next;
    }
    if (next != null) {
      next.previous = previous;
    }
    previous = null;
    next = null;
  }
}
