package org.mlir4j.ods.tablegen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the names at the place that is being read stand for. */
final class Names {
  /**
   * Each is a {@link Variable}, or a {@link Template} whose fields and parameters are in reach. The
   * innermost is last.
   */
  private final List<Object> entries = new ArrayList<>();

  /** Set when {@link Variable#NAME} is used, however indirectly. */
  boolean sawName;

  void add(Object entry) {
    entries.add(entry);
  }

  /** Reads something, and forgets the names that it adds. */
  <T> T within(Supplier<T> reader) {
    int mark = entries.size();
    T read = reader.get();
    entries.subList(mark, entries.size()).clear();
    return read;
  }

  /** Null unless the name is a local one. */
  @Nullable Expr find(String name) {
    for (int i = entries.size() - 1; i >= 0; i--) {
      Object entry = entries.get(i);
      if (entry instanceof Variable variable && variable.name.equals(name)) {
        sawName |= variable.showsName;
        return scope -> scope.get(variable);
      }
      if (entry instanceof Template template && template.hasField(name)) {
        return scope -> scope.def().get(name);
      }
    }
    return null;
  }

  List<String> variables() {
    return entries.stream()
        .filter(Variable.class::isInstance)
        .map(entry -> ((Variable) entry).name)
        .toList();
  }
}
