package org.mlir4j.ir.xref;

import org.jspecify.annotations.Nullable;

/** A region or a chunk, as the scope of names. */
final class Extent {
  final int start;
  int end = Integer.MAX_VALUE;

  /** The op that a region belongs to. */
  final @Nullable OpSpan owner;

  Extent(int start, @Nullable OpSpan owner) {
    this.start = start;
    this.owner = owner;
  }

  boolean holds(int offset) {
    return start <= offset && offset <= end;
  }
}
