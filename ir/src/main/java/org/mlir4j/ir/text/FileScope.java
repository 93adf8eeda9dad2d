package org.mlir4j.ir.text;

import java.util.HashMap;
import java.util.Map;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.DistinctAttr;

/** The names that hold throughout one file. */
final class FileScope {
  /** Aliases, by their names with the sigil. */
  final Map<String, Uniqued> aliases;

  final Map<Long, DistinctAttr> distinct = new HashMap<>();

  FileScope() {
    this(new HashMap<>());
  }

  private FileScope(Map<String, Uniqued> aliases) {
    this.aliases = aliases;
  }

  /** A scope for another thread, which only reads the aliases. */
  FileScope fork() {
    return new FileScope(aliases);
  }

  /** Whether what was read with this fork means the same in the file as a whole. */
  boolean isSelfContained() {
    return distinct.isEmpty();
  }
}
