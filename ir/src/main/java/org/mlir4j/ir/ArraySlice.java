package org.mlir4j.ir;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** A read-only list over part of an array that no longer changes there. */
final class ArraySlice<T> extends AbstractList<T> implements RandomAccess {
  private final T[] array;
  private final int start;
  private final int size;

  ArraySlice(T[] array, int start, int size) {
    this.array = array;
    this.start = start;
    this.size = size;
  }

  @Override
  public T get(int index) {
    return array[start + Objects.checkIndex(index, size)];
  }

  @Override
  public int size() {
    return size;
  }
}
