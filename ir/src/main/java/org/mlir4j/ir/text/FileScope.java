package org.mlir4j.ir.text;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.Resource;

/** The names that hold throughout one file. */
final class FileScope {
  /** Aliases, by their names with the sigil. */
  final Map<String, Uniqued> aliases;

  final Map<Long, DistinctAttr> distinct = new HashMap<>();

  private final Map<String, Resource> resources;

  FileScope() {
    this(new HashMap<>(), new ConcurrentHashMap<>());
  }

  private FileScope(Map<String, Uniqued> aliases, Map<String, Resource> resources) {
    this.aliases = aliases;
    this.resources = resources;
  }

  Resource resource(String name) {
    return resources.computeIfAbsent(name, Resource::new);
  }

  /** A scope for another thread, which only reads the aliases. */
  FileScope fork() {
    return new FileScope(aliases, resources);
  }

  /** Whether what was read with this fork means the same in the file as a whole. */
  boolean isSelfContained() {
    return distinct.isEmpty();
  }
}
