package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What is left of a list, such as an op's operands or results, when some of its elements go. */
public final class Remaining {
  private Remaining() {}

  /** The elements that are not at these positions, in a new list. */
  public static <T> List<T> of(List<T> all, BitSet dropped) {
    List<T> kept = new ArrayList<>(all.size());
    for (int i = dropped.nextClearBit(0); i < all.size(); i = dropped.nextClearBit(i + 1)) {
      kept.add(all.get(i));
    }
    return kept;
  }
}
