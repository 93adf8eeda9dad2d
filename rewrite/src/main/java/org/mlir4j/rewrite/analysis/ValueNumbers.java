package org.mlir4j.rewrite.analysis;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;

/** Numbers the values that a solver meets, in their slots, which is much faster than a map. */
final class ValueNumbers {
  private final List<Value> values = new ArrayList<>();
  private @Nullable IdentityHashMap<Value, Integer> byValue;
  private boolean frozen;

  /** The value's number, which it is given if it has none. */
  int assign(Value value) {
    if (!isInSlot(value)) {
      value.setSlot(values.size());
      values.add(value);
    }
    return value.slot();
  }

  /** From now on, other code may use the slots. */
  void freeze() {
    frozen = true;
  }

  /** The value's number, or -1. */
  int find(Value value) {
    if (isInSlot(value)) {
      return value.slot();
    }
    return frozen ? map().getOrDefault(value, -1) : -1;
  }

  private boolean isInSlot(Value value) {
    return value.slot() >= 0 && value.slot() < values.size() && values.get(value.slot()) == value;
  }

  private synchronized IdentityHashMap<Value, Integer> map() {
    if (byValue == null) {
      byValue = new IdentityHashMap<>(values.size());
      for (int i = 0; i < values.size(); i++) {
        byValue.put(values.get(i), i);
      }
    }
    return byValue;
  }
}
