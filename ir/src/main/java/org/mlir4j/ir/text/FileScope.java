package org.mlir4j.ir.text;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.Resource;
import org.mlir4j.ir.memo.Repeats;

/** The names that hold throughout one file. */
final class FileScope {
  /** Aliases, by their names with the sigil. */
  final Map<String, Uniqued> aliases;

  final Map<Long, DistinctAttr> distinct = new HashMap<>();

  private final Map<String, Resource> resources;

  /** Null for a text that is too short for it. */
  final @Nullable Repeats<LineReader.Line> lines;

  private final boolean forked;

  FileScope(int textLength) {
    aliases = new HashMap<>();
    resources = new ConcurrentHashMap<>();
    lines = LineReader.tableFor(textLength);
    forked = false;
  }

  private FileScope(FileScope whole) {
    aliases = whole.aliases;
    resources = whole.resources;
    lines = whole.lines;
    forked = true;
  }

  Resource resource(String name) {
    return resources.computeIfAbsent(name, Resource::new);
  }

  /** A scope for another thread, which only reads the aliases. */
  FileScope fork() {
    return new FileScope(this);
  }

  /** Whether what was read with this scope means the same in the file as a whole. */
  boolean isShareable() {
    return !forked || distinct.isEmpty();
  }
}
