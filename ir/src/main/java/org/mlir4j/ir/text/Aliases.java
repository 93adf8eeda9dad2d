package org.mlir4j.ir.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;

/**
 * Chooses the {@code #map} and {@code !name} aliases of a file, by watching it being printed once.
 */
final class Aliases {
  private static final class Entry {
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
  }

  private final Map<Uniqued, Entry> entries = new LinkedHashMap<>();
  private final List<Entry> named = new ArrayList<>();
  private @Nullable Entry current;

  /**
   * For a piece that is printed on another thread: the first use of each value, deferrable or not,
   * which the file hears of later.
   */
  private final @Nullable List<Consumer<Aliases>> uses;

  private final Map<Uniqued, Boolean> used = new HashMap<>();
  private @Nullable Aliases whole;

  Aliases(boolean ofPiece) {
    uses = ofPiece ? new ArrayList<>() : null;
  }

  /** Notes the uses in a piece as if it had been printed now. */
  void take(Aliases piece) {
    piece.whole = this;
    requireNonNull(piece.uses).forEach(use -> use.accept(this));
  }

  /** Whether a use that cannot be deferred would change nothing. */
  boolean knows(Uniqued value) {
    return uses != null && whole == null && Boolean.FALSE.equals(used.get(value));
  }

  /**
   * Notes a use. The first time, it runs the code that prints the value's parts. A deferred alias
   * may stand after the ops.
   */
  void visit(Uniqued value, boolean deferrable, Runnable printParts) {
    if (whole != null) {
      whole.visit(value, deferrable, printParts);
      return;
    }
    if (uses != null) {
      Boolean before = used.get(value);
      if (before == null || (before && !deferrable)) {
        used.put(value, deferrable);
        uses.add(file -> file.visit(value, deferrable, printParts));
      }
      return;
    }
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
    entries.values().stream().filter(entry -> entry.stem != null).forEach(named::add);
    named.sort(
        Comparator.<Entry>comparingInt(entry -> entry.depth)
            .thenComparing(entry -> entry.value instanceof Attribute)
            .thenComparing(entry -> requireNonNull(entry.stem)));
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
