package org.mlir4j.dialects;

import java.util.ArrayList;
import java.util.List;

/** One list after another, such as the index of a loop and the values that it carries. */
public final class Joined {
  private Joined() {}

  /** The elements of both, in a new list. */
  public static <T> List<T> of(List<? extends T> first, List<? extends T> second) {
    List<T> both = new ArrayList<>(first.size() + second.size());
    both.addAll(first);
    both.addAll(second);
    return both;
  }

  /** An element and then a list, in a new list. */
  public static <T> List<T> startingWith(T first, List<? extends T> rest) {
    return of(List.of(first), rest);
  }

  /** A list and then an element, in a new list. */
  public static <T> List<T> endingWith(List<? extends T> rest, T last) {
    return of(rest, List.of(last));
  }
}
