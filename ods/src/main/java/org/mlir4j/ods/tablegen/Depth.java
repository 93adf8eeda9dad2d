package org.mlir4j.ods.tablegen;

import org.mlir4j.ir.Nesting;

/**
 * Counts how deep reading and evaluation have gone. They run on a stack that is large enough for
 * the limit.
 */
final class Depth {
  private int depth;

  void enter(Place place) {
    if (++depth > Nesting.LIMIT) {
      throw place.error("this nests or recurses deeper than the limit of %s", Nesting.LIMIT);
    }
  }

  void leave() {
    depth--;
  }
}
