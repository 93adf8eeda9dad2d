package org.mlir4j.ir;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Follows a linked list one step ahead, so that the current element may leave it. */
final class LinkIterator<T> implements Iterator<T> {
  private final Function<T, @Nullable T> step;
  private @Nullable T upcoming;

  LinkIterator(@Nullable T first, Function<T, @Nullable T> step) {
    this.step = step;
    upcoming = first;
  }

  @Override
  public boolean hasNext() {
    return upcoming != null;
  }

  @Override
  public T next() {
    T current = upcoming;
    if (current == null) {
      throw new NoSuchElementException();
    }
    upcoming = step.apply(current);
    return current;
  }
}
