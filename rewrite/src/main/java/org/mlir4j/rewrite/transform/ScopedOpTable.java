package org.mlir4j.rewrite.transform;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.Equivalence;

/** A hash table of ops that is also a stack: leaving a scope drops the newest entries. */
final class ScopedOpTable {
  private static final int INITIAL_CAPACITY = 32;

  /** By hash: the newest entry, counted from 1. */
  private int[] heads = new int[INITIAL_CAPACITY];

  // By entry, counted from 0.
  private Operation[] ops = new Operation[INITIAL_CAPACITY];
  private int[] hashes = new int[INITIAL_CAPACITY];
  private int[] older = new int[INITIAL_CAPACITY];
  private int size;
  private int floor;

  int size() {
    return size;
  }

  /** Entries below this are hidden. */
  int floor() {
    return floor;
  }

  void setFloor(int entry) {
    floor = entry;
  }

  /** The newest op that is equivalent to this one, among the entries from a position on. */
  @Nullable Operation find(Operation op, int hash, int from) {
    int lowest = Math.max(floor, from);
    for (int entry = heads[hash & (heads.length - 1)] - 1;
        entry >= lowest;
        entry = older[entry] - 1) {
      if (hashes[entry] == hash && Equivalence.areEquivalent(ops[entry], op)) {
        return ops[entry];
      }
    }
    return null;
  }

  void add(Operation op, int hash) {
    if (size == ops.length) {
      grow();
    }
    ops[size] = op;
    hashes[size] = hash;
    link(size++);
  }

  void truncate(int newSize) {
    while (size > newSize) {
      size--;
      heads[hashes[size] & (heads.length - 1)] = older[size];
    }
  }

  private void link(int entry) {
    int bucket = hashes[entry] & (heads.length - 1);
    older[entry] = heads[bucket];
    heads[bucket] = entry + 1;
  }

  private void grow() {
    int capacity = size * 2;
    ops = Arrays.copyOf(ops, capacity);
    hashes = Arrays.copyOf(hashes, capacity);
    older = new int[capacity];
    heads = new int[capacity];
    for (int entry = 0; entry < size; entry++) {
      link(entry);
    }
  }
}
