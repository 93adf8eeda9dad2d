package org.mlir4j.ir.text;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Placeholder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/** The SSA names that are in scope, and those that were used before they were defined. */
final class ValueTable {
  /** A name for one argument, or for consecutive results. */
  private static final class Entry {
    final int start;
    final int length;
    final int hash;
    final Value first;
    final int count;
    @Nullable Entry next;

    Entry(int start, int length, int hash, Value first, int count) {
      this.start = start;
      this.length = length;
      this.hash = hash;
      this.first = first;
      this.count = count;
    }
  }

  private record Forward(ValueName name, Placeholder value) {}

  private final Scanner in;
  private final Map<String, Forward> forward = new LinkedHashMap<>();

  /**
   * In order of definition. Each bucket has its newest first, so leaving a scope takes heads off.
   */
  private Entry[] entries = new Entry[256];

  private @Nullable Entry[] buckets = new Entry[256];
  private int size;

  ValueTable(Scanner in) {
    this.in = in;
  }

  /** How many names are in scope, for {@link #leaveScope}. */
  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0 && forward.isEmpty();
  }

  void leaveScope(int sizeOutside) {
    while (size > sizeOutside) {
      Entry entry = entries[--size];
      buckets[entry.hash & (buckets.length - 1)] = entry.next;
    }
  }

  private @Nullable Entry find(ValueName name, int hash) {
    for (Entry entry = buckets[hash & (buckets.length - 1)]; entry != null; entry = entry.next) {
      if (entry.hash == hash
          && entry.length == name.end - name.start
          && SliceTable.same(in.text, entry.start, name.start, entry.length)) {
        return entry;
      }
    }
    return null;
  }

  private static Value member(Value first, int number) {
    return number > 0 && first instanceof OpResult result
        ? result.owner().resultAt(result.index() + number)
        : first;
  }

  void define(ValueName name, Value first, int count) {
    int hash = SliceTable.hash(in.text, name.start + 1, name.end);
    Entry earlier = find(name, hash);
    if (earlier != null) {
      throw in.errorAt(name.start, "%s is already defined", name)
          .note(in.locationAt(earlier.start), "it is first defined here");
    }
    if (size == entries.length) {
      grow();
    }
    entries[size] = new Entry(name.start, name.end - name.start, hash, first, count);
    link(entries[size++]);
    for (int i = 0; i < count && !forward.isEmpty(); i++) {
      settle(name.withNumber(i), member(first, i));
    }
  }

  private void link(Entry entry) {
    int bucket = entry.hash & (buckets.length - 1);
    entry.next = buckets[bucket];
    buckets[bucket] = entry;
  }

  private void grow() {
    entries = Arrays.copyOf(entries, 4 * size);
    buckets = new Entry[entries.length];
    for (int i = 0; i < size; i++) {
      link(entries[i]);
    }
  }

  private void settle(ValueName name, Value value) {
    Forward used = forward.remove(name.toString());
    if (used != null) {
      if (used.value.type() != value.type()) {
        throw in.errorAt(
                name.start,
                "%s is defined with type %s, but was used as %s",
                name,
                value.type(),
                used.value.type())
            .note(in.locationAt(used.name.start), "it is used here");
      }
      used.value.replaceUsesWith(value);
    }
  }

  Value resolve(ValueName name, Type type) {
    Entry entry = find(name, SliceTable.hash(in.text, name.start + 1, name.end));
    if (entry == null) {
      return resolveForward(name, type);
    }
    if (name.number >= entry.count) {
      throw in.errorAt(
          name.start, "there is no %s: that name stands for %s value(s)", name, entry.count);
    }
    Value value = member(entry.first, name.number);
    if (value.type() != type) {
      throw otherType(name, type, value, entry.start);
    }
    return value;
  }

  private Value resolveForward(ValueName name, Type type) {
    Forward used =
        forward.computeIfAbsent(
            name.toString(), _ -> new Forward(name, new Placeholder(type, null)));
    if (used.value.type() != type) {
      throw otherType(name, type, used.value, used.name.start);
    }
    return used.value;
  }

  private MlirException otherType(ValueName name, Type type, Value value, int origin) {
    return in.errorAt(name.start, "%s is used as %s, but has type %s", name, type, value.type())
        .note(in.locationAt(origin), "it gets that type here");
  }

  void requireAllDefined() {
    ValueName first = null;
    for (Forward used : forward.values()) {
      first = first == null || used.name.start < first.start ? used.name : first;
    }
    if (first != null) {
      throw in.errorAt(first.start, "%s is not defined", first);
    }
  }
}
