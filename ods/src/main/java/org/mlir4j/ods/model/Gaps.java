package org.mlir4j.ods.model;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.mlir4j.ods.gap.Gap;

/** Collects what a file leaves to C++, each piece once. */
final class Gaps {
  /** By the kind and the name of a piece. */
  private final Map<Gap.Kind, Map<String, Set<String>>> users = new EnumMap<>(Gap.Kind.class);

  void add(Gap.Kind kind, String name, String user) {
    users
        .computeIfAbsent(kind, _ -> new TreeMap<>())
        .computeIfAbsent(name, _ -> new LinkedHashSet<>())
        .add(user);
  }

  /** Takes a user away, and with it the pieces that no other needs. */
  void forget(String user) {
    for (Map<String, Set<String>> byName : users.values()) {
      byName.values().removeIf(all -> all.remove(user) && all.isEmpty());
    }
  }

  List<Gap> list() {
    List<Gap> gaps = new ArrayList<>();
    users.forEach((kind, byName) ->
        byName.forEach((name, all) -> gaps.add(new Gap(kind, name, List.copyOf(all)))));
    return gaps;
  }
}
