package org.mlir4j.pdl.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.Entities;
import org.mlir4j.pdl.OperationOp;
import org.mlir4j.pdl.PatternOp;

/**
 * The ops of a pattern whose results no other uses, and the order to find them in. Going from a
 * value to its users needs a loop, so the order is the one with the fewest such steps.
 */
final class Roots {
  private final List<Value> roots = new ArrayList<>();

  /** For each root, the values below it, each with the one above it on a shortest way. */
  private final List<Map<Value, Value>> above = new ArrayList<>();

  private final Map<List<Integer>, Link> links = new LinkedHashMap<>();
  private final List<List<Value>> climbs = new ArrayList<>();
  private int start;

  /** One root can be found from another by climbing so many ops from a value that they share. */
  private record Link(int from, int to, int cost, Value shared) implements Arborescence.Arc {}

  private record Sighting(int root, int depth) {}

  Roots(PatternOp pattern) {
    Value given = pattern.rewrite().root();
    if (given != null && !(given.definingOp() instanceof OperationOp)) {
      throw pattern.rewrite().error("its root must be a 'pdl.operation'");
    }
    for (Operation op : pattern.bodyRegion().entry()) {
      if (op instanceof OperationOp candidate
          && (candidate.handle() == given || !feedsAnother(candidate))) {
        roots.add(candidate.handle());
      }
    }
    if (roots.size() > 1) {
      link();
      order(pattern, given);
    }
  }

  OperationOp start() {
    return (OperationOp) requireNonNull(roots.get(start).definingOp());
  }

  /** For each further root, the values from one that is known by then up to that root. */
  List<List<Value>> climbs() {
    return climbs;
  }

  private static boolean feedsAnother(OperationOp op) {
    for (Use use = op.handle().firstUse(); use != null; use = use.next()) {
      if (use.owner() instanceof Entities.Projection projection) {
        for (Use inner = projection.resultAt(0).firstUse(); inner != null; inner = inner.next()) {
          if (inner.owner() instanceof OperationOp user && user.parentBlock() == op.parentBlock()) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private void link() {
    Map<Value, List<Sighting>> sightings = new LinkedHashMap<>();
    for (int root = 0; root < roots.size(); root++) {
      Map<Value, Integer> depths = new HashMap<>(Map.of(roots.get(root), 0));
      above.add(new HashMap<>());
      for (Deque<Value> pending = new ArrayDeque<>(depths.keySet()); !pending.isEmpty(); ) {
        Value value = pending.remove();
        int depth = requireNonNull(depths.get(value));
        sightings.computeIfAbsent(value, _ -> new ArrayList<>()).add(new Sighting(root, depth));
        Operation source = value.definingOp();
        for (Value below : Entities.sourcesOf(source)) {
          if (depths.putIfAbsent(below, source instanceof OperationOp ? depth + 1 : depth)
              == null) {
            above.getLast().put(below, value);
            pending.add(below);
          }
        }
      }
    }
    sightings.forEach((value, all) -> {
      for (Sighting from : all) {
        for (Sighting to : all) {
          if (from.root != to.root) {
            links.merge(
                List.of(from.root, to.root),
                new Link(from.root, to.root, to.depth, value),
                (old, other) -> other.cost < old.cost ? other : old);
          }
        }
      }
    });
  }

  private void order(PatternOp pattern, @Nullable Value given) {
    List<Link> best = null;
    for (int root = 0; root < roots.size(); root++) {
      if (given == null || given == roots.get(root)) {
        List<Link> tree = Arborescence.cheapest(roots.size(), root, List.copyOf(links.values()));
        if (tree == null) {
          throw pattern.error(
              "the operations that it matches must be connected by operands and results");
        }
        if (best == null || cost(tree) < cost(best)) {
          best = tree;
          start = root;
        }
      }
    }
    List<Link> chosen =
        requireNonNull(best).stream().sorted(Comparator.comparingInt(Link::to)).toList();
    for (Deque<Integer> found = new ArrayDeque<>(List.of(start)); !found.isEmpty(); ) {
      int from = found.remove();
      for (Link link : chosen) {
        if (link.from == from) {
          found.add(link.to);
          climbs.add(
              Stream.iterate(link.shared, Objects::nonNull, above.get(link.to)::get).toList());
        }
      }
    }
  }

  private static int cost(List<Link> tree) {
    return tree.stream().mapToInt(Link::cost).sum();
  }
}
