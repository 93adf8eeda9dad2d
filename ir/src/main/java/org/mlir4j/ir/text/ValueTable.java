package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Placeholder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.NoneType;

/** The SSA names that are in scope, and those that were used before they were defined. */
final class ValueTable {
  // An entry is a name for one argument or for consecutive results. These are its fields.
  private static final int NEXT = 0;
  private static final int START = 1;
  private static final int LENGTH = 2;
  private static final int COUNT = 3;
  private static final int FIELDS = 4;

  private record Forward(int offset, Placeholder value) {}

  private final Scanner in;
  private final SequencedMap<String, Forward> forward = new LinkedHashMap<>();

  /**
   * In order of definition, from 1. Each bucket has its newest first, so leaving a scope takes
   * heads off.
   */
  private int[] entries = new int[256 * FIELDS];

  private long[] hashes = new long[256];
  private Value[] firstValues = new Value[256];
  private int[] buckets = new int[256];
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
    for (; size > sizeOutside; size--) {
      buckets[bucket(hashes[size])] = entries[size * FIELDS + NEXT];
    }
  }

  /** Names that are numbered alike get buckets that lie together in memory. */
  private int bucket(long hash) {
    return (int) (hash + (hash >>> 17) + (hash >>> 37)) & (buckets.length - 1);
  }

  /** The entry's number, or 0. */
  private int find(ValueName name) {
    int entry = buckets[bucket(name.hash)];
    while (entry != 0 && (hashes[entry] != name.hash || !isSpelled(entry, name))) {
      entry = entries[entry * FIELDS + NEXT];
    }
    return entry;
  }

  private boolean isSpelled(int entry, ValueName name) {
    int length = name.end - name.start;
    return entries[entry * FIELDS + LENGTH] == length
        && (length - 1 <= ValueName.LONGEST_EXACT
            || SliceTable.same(in.text, entries[entry * FIELDS + START], name.start, length));
  }

  private static Value member(Value first, int number) {
    return number > 0 && first instanceof OpResult result
        ? result.owner().resultAt(result.index() + number)
        : first;
  }

  void define(ValueName name, Value first, int count) {
    int earlier = find(name);
    if (earlier != 0) {
      throw in.errorAt(name.start, "%s is already defined", name)
          .note(in.locationAt(entries[earlier * FIELDS + START]), "it is first defined here");
    }
    if (++size == firstValues.length) {
      grow();
    }
    int at = size * FIELDS;
    hashes[size] = name.hash;
    entries[at + START] = name.start;
    entries[at + LENGTH] = name.end - name.start;
    entries[at + COUNT] = count;
    firstValues[size] = first;
    link(size);
    if (in.observer != null) {
      in.observer.define(
          name.start, name.end, in.lastEnd, first instanceof Placeholder ? null : first);
    }
    for (int i = 0; i < count && !forward.isEmpty(); i++) {
      settle(name, i, member(first, i));
    }
  }

  /** Defines a result name of an op that could not be read. It fits every type. */
  void defineUnknown(ValueName name) {
    if (find(name) == 0) {
      String spelling = name.spelling(0);
      forward.keySet().removeIf(used -> used.equals(spelling) || used.startsWith(spelling + "#"));
      int count = name.number + 1;
      define(name, new Placeholder(NoneType.get(in.context), null), count);
    }
  }

  /** Where a name in scope is defined. */
  int definitionOf(ValueName name) {
    int entry = find(name);
    return entry == 0 ? ReadObserver.NONE : entries[entry * FIELDS + START];
  }

  private void link(int entry) {
    int bucket = bucket(hashes[entry]);
    entries[entry * FIELDS + NEXT] = buckets[bucket];
    buckets[bucket] = entry;
  }

  private void grow() {
    firstValues = Arrays.copyOf(firstValues, 4 * size);
    hashes = Arrays.copyOf(hashes, 4 * size);
    entries = Arrays.copyOf(entries, 4 * size * FIELDS);
    buckets = new int[4 * size];
    for (int entry = 1; entry < size; entry++) {
      link(entry);
    }
  }

  private void settle(ValueName name, int number, Value value) {
    Forward used = forward.remove(name.spelling(number));
    if (used != null) {
      if (used.value.type() != value.type()) {
        throw in.errorAt(
                name.start,
                "%s is defined with type %s, but was used as %s",
                name.spelling(number),
                value.type(),
                used.value.type())
            .note(in.locationAt(used.offset), "it is used here");
      }
      used.value.replaceUsesWith(value);
    }
  }

  /** The value of a name that was defined further up. */
  @Nullable Value defined(ValueName name) {
    int entry = find(name);
    Value first = firstValues[entry];
    if (entry == 0 || first instanceof Placeholder) {
      return null;
    }
    return name.number == 0
        ? first
        : name.number < entries[entry * FIELDS + COUNT] ? member(first, name.number) : null;
  }

  Value resolve(ValueName name, Type type) {
    int entry = find(name);
    if (entry == 0) {
      return resolveForward(name, type);
    }
    int at = entry * FIELDS;
    if (name.number >= entries[at + COUNT]) {
      throw in.errorAt(
          name.start,
          "there is no %s: that name stands for %s value(s)",
          name,
          entries[at + COUNT]);
    }
    Value value = member(firstValues[entry], name.number);
    if (value.type() != type) {
      if (value instanceof Placeholder) {
        return new Placeholder(type, null);
      }
      throw otherType(name, type, value, entries[at + START]);
    }
    return value;
  }

  private Value resolveForward(ValueName name, Type type) {
    Forward used =
        forward.computeIfAbsent(
            name.toString(), _ -> new Forward(name.start, new Placeholder(type, null)));
    if (used.value.type() != type) {
      throw otherType(name, type, used.value, used.offset);
    }
    return used.value;
  }

  private MlirException otherType(ValueName name, Type type, Value value, int origin) {
    return in.errorAt(name.start, "%s is used as %s, but has type %s", name, type, value.type())
        .note(in.locationAt(origin), "it gets that type here");
  }

  void requireAllDefined() {
    if (!forward.isEmpty()) {
      Map.Entry<String, Forward> first =
          Collections.min(
              forward.entrySet(), Comparator.comparingInt(used -> used.getValue().offset));
      throw undefined(first);
    }
  }

  /** Forgets the names that were first used from an offset on, and returns an error for each. */
  List<MlirException> takeUndefined(int from) {
    List<MlirException> errors = new ArrayList<>(0);
    while (!forward.isEmpty() && forward.lastEntry().getValue().offset >= from) {
      errors.add(undefined(forward.pollLastEntry()));
    }
    return errors.reversed();
  }

  private MlirException undefined(Map.Entry<String, Forward> used) {
    return in.errorAt(used.getValue().offset, "%s is not defined", used.getKey());
  }
}
