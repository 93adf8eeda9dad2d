package org.mlir4j.pdl.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest set of arcs that reaches every node from a root, by the algorithm of Chu, Liu and
 * Edmonds.
 */
final class Arborescence {
  private Arborescence() {}

  interface Arc {
    int from();

    int to();

    int cost();
  }

  /** An arc of the graph in which a cycle has become one node. */
  private record Contracted(int from, int to, int cost, int original) implements Arc {}

  /** Null if some node cannot be reached. Of equally cheap arcs, the earlier is taken. */
  static <A extends Arc> @Nullable List<A> cheapest(int nodes, int root, List<A> arcs) {
    Map<Integer, A> incoming = new TreeMap<>();
    for (A arc : arcs) {
      if (arc.to() != root) {
        incoming.merge(arc.to(), arc, (old, other) -> other.cost() < old.cost() ? other : old);
      }
    }
    if (incoming.size() < nodes - 1) {
      return null;
    }
    Set<Integer> cycle = findCycle(incoming);
    if (cycle.isEmpty()) {
      return List.copyOf(incoming.values());
    }
    int merged = Collections.min(cycle);
    List<Contracted> smaller = new ArrayList<>();
    for (int i = 0; i < arcs.size(); i++) {
      A arc = arcs.get(i);
      boolean enters = cycle.contains(arc.to());
      boolean leaves = cycle.contains(arc.from());
      if (!enters || !leaves) {
        int saved = enters ? requireNonNull(incoming.get(arc.to())).cost() : 0;
        smaller.add(
            new Contracted(
                leaves ? merged : arc.from(), enters ? merged : arc.to(), arc.cost() - saved, i));
      }
    }
    List<Contracted> chosen = cheapest(nodes - cycle.size() + 1, root, smaller);
    if (chosen == null) {
      return null;
    }
    chosen.stream().map(arc -> arcs.get(arc.original)).forEach(arc -> incoming.put(arc.to(), arc));
    return List.copyOf(incoming.values());
  }

  private static Set<Integer> findCycle(Map<Integer, ? extends Arc> incoming) {
    Set<Integer> cleared = new HashSet<>();
    for (int first : incoming.keySet()) {
      List<Integer> path = new ArrayList<>();
      int node = first;
      for (Arc arc = incoming.get(node);
          arc != null && cleared.add(node);
          arc = incoming.get(node)) {
        path.add(node);
        node = arc.from();
      }
      if (path.contains(node)) {
        return Set.copyOf(path.subList(path.indexOf(node), path.size()));
      }
    }
    return Set.of();
  }
}
