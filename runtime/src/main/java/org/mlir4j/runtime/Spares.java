package org.mlir4j.runtime;

import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Long arrays that a program has freed, for it to use again: that saves clearing them, and finds
 * them in the cache. They are held weakly, so a collection frees them all.
 */
public final class Spares {
  /** Shorter arrays are quicker to make. */
  public static final int SHORTEST = 1 << 13;

  private static final int MOST = 32;

  /** The most recent is last. */
  private final List<WeakReference<Object>> arrays = new ArrayList<>();

  /** An array of numbers that holds anything. */
  public Object take(Class<?> cell, int length) {
    Object spare = length < SHORTEST ? null : remove(cell, length);
    return spare != null ? spare : Array.newInstance(cell, length);
  }

  private synchronized @Nullable Object remove(Class<?> cell, int length) {
    for (int i = arrays.size() - 1; i >= 0; i--) {
      Object array = arrays.get(i).get();
      if (array != null
          && array.getClass().getComponentType() == cell
          && Array.getLength(array) == length) {
        arrays.remove(i);
        return array;
      }
    }
    return null;
  }

  /** Takes back an array that is no longer used. */
  public void give(Object array) {
    if (Array.getLength(array) >= SHORTEST) {
      synchronized (this) {
        if (arrays.size() == MOST) {
          arrays.removeFirst();
        }
        arrays.add(new WeakReference<>(array));
      }
    }
  }
}
