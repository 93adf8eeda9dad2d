package org.mlir4j.ir.xref;

import org.mlir4j.ir.text.ReadObserver;

/** What a caller may vary in how a text is read. */
interface Reading {
  /** The closing brace of the region that opens at an offset, if that is to be skipped. */
  default int skip(int open) {
    return ReadObserver.NONE;
  }

  /** Throws if the result is no longer wanted. */
  default void checkCancelled() {}

  /** Whether the ops are verified. */
  default boolean verifies() {
    return false;
  }
}
