package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** How an access is ordered with those of other threads. */
@Enumeration
public enum AtomicOrdering {
  NOT_ATOMIC,
  UNORDERED,
  MONOTONIC,
  @Case(value = 4)
  ACQUIRE,
  @Case(value = 5)
  RELEASE,
  @Case(value = 6)
  ACQ_REL,
  @Case(value = 7)
  SEQ_CST;

  /** Whether it orders accesses to other addresses too. */
  public boolean synchronizes() {
    return compareTo(MONOTONIC) > 0;
  }

  /** How it is written. */
  public String keyword() {
    return AtomicOrderingCases.DEFINITION.keyword(this);
  }
}
