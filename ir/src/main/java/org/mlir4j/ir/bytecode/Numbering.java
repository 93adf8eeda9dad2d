package org.mlir4j.ir.bytecode;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/**
 * The numbers that a writer gives ops and values: in their slots if it owns the IR, and otherwise
 * in a map.
 */
final class Numbering {
  private final @Nullable IdentityHashMap<Object, Integer> map;

  Numbering(boolean exclusive) {
    map = exclusive ? null : new IdentityHashMap<>();
  }

  void set(Operation op, int number) {
    if (map == null) {
      op.setSlot(number);
    } else {
      map.put(op, number);
    }
  }

  void set(Value value, int number) {
    if (map == null) {
      value.setSlot(number);
    } else {
      map.put(value, number);
    }
  }

  int of(Operation op) {
    return map == null ? op.slot() : map.getOrDefault(op, -1);
  }

  int of(Value value) {
    return map == null ? value.slot() : map.getOrDefault(value, -1);
  }
}
