package org.mlir4j.ir;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.text.Printer;

/**
 * What types and attributes share: they are immutable, belong to one context, and are equal when
 * their keys are.
 */
public abstract sealed class Uniqued permits Type, Attribute {
  Context context;
  @Nullable Object[] key;

  /** 0 until it is asked for, which uniquing does. */
  int hash;

  Uniqued(Context context, @Nullable Object[] key) {
    this.context = context;
    this.key = key;
  }

  /** For a dialect's types and attributes, which {@link #initialize} completes. */
  @SuppressWarnings("NullAway.Init")
  Uniqued() {}

  final void initialize(Context context, @Nullable Object[] key) {
    this.context = context;
    this.key = key;
  }

  /** The context that owns this. */
  public final Context context() {
    return context;
  }

  /** Writes the full syntax. Other code calls {@link Printer#print}, which knows about aliases. */
  public abstract void printInFull(Printer printer);

  /**
   * The name under which a file defines this once and refers to it, or null to print it in place.
   */
  public @Nullable String alias() {
    return null;
  }

  /** Gives the action each type and attribute directly inside this one. */
  public final void forEachChild(Consumer<Uniqued> action) {
    forEachIn(key, action);
  }

  private static void forEachIn(@Nullable Object[] parts, Consumer<Uniqued> action) {
    for (Object part : parts) {
      if (part instanceof Uniqued child) {
        action.accept(child);
      } else if (part instanceof Object[] array) {
        forEachIn(array, action);
      } else if (part instanceof List<?> list) {
        forEachIn(list.toArray(), action);
      }
    }
  }

  @Override
  @SuppressWarnings("EqualsGetClass")
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Uniqued that
            && hashCode() == that.hashCode()
            && getClass() == that.getClass()
            && context == that.context
            && hasKey(that.key));
  }

  /** As {@link Arrays#deepEquals}, but quick on the parts that keys commonly have. */
  private boolean hasKey(@Nullable Object[] other) {
    boolean same = key.length == other.length;
    for (int i = 0; same && i < key.length; i++) {
      if (key[i] != other[i]) {
        same =
            (key[i] instanceof List<?> a && other[i] instanceof List<?> b)
                ? areEqual(a, b)
                : Objects.deepEquals(key[i], other[i]);
      }
    }
    return same;
  }

  private static boolean areEqual(List<?> a, List<?> b) {
    boolean same = a.size() == b.size();
    for (int i = 0; same && i < a.size(); i++) {
      same = Objects.equals(a.get(i), b.get(i));
    }
    return same;
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = (31 * Arrays.deepHashCode(key) + getClass().getName().hashCode()) * 0x9E3779B9;
    }
    return hash;
  }

  @Override
  public final String toString() {
    return new Printer().print(this).toString();
  }
}
