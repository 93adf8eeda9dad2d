package org.mlir4j.ir.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;

/** Chooses the {@code #map} and {@code !name} aliases of a file, from the uses in its draft. */
final class Aliases {
  private static final class Entry implements Comparable<Entry> {
    final Uniqued value;
    final @Nullable String stem;
    final List<Entry> children = new ArrayList<>(0);

    /** How many levels of text lie between this and its deepest alias; 0 if it holds none. */
    int depth;

    boolean deferred;
    String name = "";

    Entry(Uniqued value, boolean deferred) {
      this.value = value;
      this.deferred = deferred;
      stem = value.alias();
    }

    /** By depth, then types first, then by stem. */
    @Override
    public int compareTo(Entry other) {
      int order = Integer.compare(depth, other.depth);
      order =
          order != 0
              ? order
              : Boolean.compare(value instanceof Attribute, other.value instanceof Attribute);
      return order != 0 ? order : requireNonNull(stem).compareTo(requireNonNull(other.stem));
    }
  }

  private final Map<Uniqued, Entry> entries = new LinkedHashMap<>();
  private final List<Entry> named = new ArrayList<>();
  private @Nullable Entry current;

  /**
   * Notes a use. The first time, it runs the code that prints the value's parts. A deferred alias
   * may stand after the ops.
   */
  void visit(Uniqued value, boolean deferrable, Runnable printParts) {
    Entry parent = current;
    boolean deferred = parent == null ? deferrable : parent.deferred;
    Entry entry = entries.get(value);
    if (entry == null) {
      entry = new Entry(value, deferred);
      entries.put(value, entry);
      current = entry;
      printParts.run();
      current = parent;
      entry.depth += entry.depth > 0 || entry.stem != null ? 1 : 0;
    } else if (!deferred && entry.deferred) {
      requireEarly(entry);
    }
    if (parent != null && entry.depth > 0) {
      parent.children.add(entry);
      parent.depth = Math.max(parent.depth, entry.depth);
    }
  }

  private static void requireEarly(Entry root) {
    Deque<Entry> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Entry entry = pending.pop();
      if (entry.deferred) {
        entry.deferred = false;
        pending.addAll(entry.children);
      }
    }
  }

  /** Orders the aliases so that each follows those it uses, and numbers those with one stem. */
  void chooseNames() {
    for (Entry entry : entries.values()) {
      if (entry.stem != null) {
        named.add(entry);
      }
    }
    Collections.sort(named);
    Map<String, Integer> counts = new HashMap<>();
    for (Entry entry : named) {
      String stem = requireNonNull(entry.stem);
      int count = counts.merge(stem, 1, Integer::sum) - 1;
      String separator = Scanner.isDigit(stem.charAt(stem.length() - 1)) ? "_" : "";
      entry.name =
          (entry.value instanceof Type ? "!" : "#") + stem + (count == 0 ? "" : separator + count);
    }
  }

  @Nullable String nameOf(Uniqued value) {
    Entry entry = entries.get(value);
    return entry == null || entry.stem == null ? null : entry.name;
  }

  void printDefinitions(Printer out, boolean deferred) {
    for (Entry entry : named) {
      if (entry.deferred == deferred) {
        entry.value.printInFull(out.print(entry.name).print(" = "));
        out.print('\n');
      }
    }
  }
}
