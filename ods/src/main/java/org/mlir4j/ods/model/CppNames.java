package org.mlir4j.ods.model;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ods.cpp.CppReader;

/** Things by their C++ names, which a definition may give in full or from inside a namespace. */
final class CppNames<T> {
  private final Map<String, Map<String, T>> byLastPart = new HashMap<>();

  void put(String name, T value) {
    String full = "::" + CppReader.plainName(name);
    byLastPart.computeIfAbsent(lastPart(full), _ -> new LinkedHashMap<>()).put(full, value);
  }

  @Nullable T find(String name, String namespace) {
    String ending = "::" + CppReader.plainName(name);
    Map<String, T> candidates = byLastPart.get(lastPart(ending));
    if (candidates == null) {
      return null;
    }
    T near =
        candidates.getOrDefault(
            "::" + CppReader.plainName(namespace) + ending, candidates.get(ending));
    for (Map.Entry<String, T> candidate : candidates.entrySet()) {
      if (near == null && candidate.getKey().endsWith(ending)) {
        near = candidate.getValue();
      }
    }
    return near;
  }

  private static String lastPart(String name) {
    return name.substring(name.lastIndexOf(':') + 1);
  }
}
