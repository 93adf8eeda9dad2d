package org.mlir4j.rewrite.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Tarjan's strongly connected components, without recursion. */
public final class Components {
  private static final int DONE = Integer.MAX_VALUE;

  private static final class Visit<T> {

    final Iterator<T> successors;
    final int position;
    int lowest;

    Visit(Iterator<T> successors, int position) {
      this.successors = successors;
      this.position = position;
      lowest = position;
    }
  }

  private Components() {}

  /** The components of all that the nodes reach. Each comes after those that it has edges to. */
  public static <T> List<List<T>> of(List<T> nodes, Function<T, ? extends Iterable<T>> edges) {
    List<List<T>> components = new ArrayList<>();
    // A node's position among the open ones stands for its discovery number.
    IdentityHashMap<T, Integer> positions = new IdentityHashMap<>();
    List<T> open = new ArrayList<>();
    Deque<Visit<T>> path = new ArrayDeque<>();
    Iterator<T> roots = nodes.iterator();
    while (!path.isEmpty() || roots.hasNext()) {
      Visit<T> top = path.peek();
      if (top == null || top.successors.hasNext()) {
        T next = top == null ? roots.next() : top.successors.next();
        Integer position = positions.putIfAbsent(next, open.size());
        if (position == null) {
          path.push(new Visit<>(edges.apply(next).iterator(), open.size()));
          open.add(next);
        } else if (top != null) {
          top.lowest = Math.min(top.lowest, position);
        }
      } else if (path.pop().lowest < top.position) {
        path.getFirst().lowest = Math.min(path.getFirst().lowest, top.lowest);
      } else {
        List<T> members = open.subList(top.position, open.size());
        members.forEach(member -> positions.put(member, DONE));
        components.add(List.copyOf(members.reversed()));
        members.clear();
      }
    }
    return components;
  }
}
