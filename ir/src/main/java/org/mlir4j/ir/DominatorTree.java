package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which blocks of one region lie on every path from its entry to which others. */
public final class DominatorTree {
  private final Region region;

  /** The blocks in depth-first order from the entry. Unreachable ones are left out. */
  private final List<Block> order = new ArrayList<>();

  /** By block index: one more than the position in {@link #order}, and 0 if unreachable. */
  private final int[] numbers;

  // The rest are indexed by position in the order.
  private final int[] parent;
  private final int[] enter;
  private final int[] size;

  /** Computes the tree of a region with blocks. It is stale once a block or an edge changes. */
  public DominatorTree(Region region) {
    this.region = region;
    int count = region.blockCount();
    numbers = new int[count];
    parent = new int[count];
    enter = new int[count];
    size = new int[count];
    search();
    findDominators();
    numberSubtrees();
  }

  private void search() {
    int[] nextEdge = new int[numbers.length];
    order.add(region.entry());
    numbers[0] = 1;
    for (int at = 0; at > 0 || nextEdge[0] < edgeCount(0); ) {
      if (nextEdge[at] == edgeCount(at)) {
        at = parent[at];
        continue;
      }
      Block target = order.get(at).terminator().successorAt(nextEdge[at]++);
      if (target.region == region && numbers[target.index] == 0) {
        parent[order.size()] = at;
        at = order.size();
        order.add(target);
        numbers[target.index] = at + 1;
      }
    }
  }

  private int edgeCount(int position) {
    Operation last = order.get(position).last;
    return last == null ? 0 : last.successorCount();
  }

  /** The semi-NCA algorithm, which turns the search tree's parents into immediate dominators. */
  private void findDominators() {
    int count = order.size();
    int[] ancestor = parent.clone();
    int[] semi = new int[count];
    int[] best = new int[count];
    int[] path = new int[count];
    for (int w = count - 1; w > 0; w--) {
      semi[w] = parent[w];
      for (Edge edge = order.get(w).firstEdge; edge != null; edge = edge.next) {
        int v = position(edge.owner().block);
        if (v > w) {
          int depth = 0;
          for (int u = v; ancestor[u] > w; u = ancestor[u]) {
            path[depth++] = u;
          }
          while (depth > 0) {
            int u = path[--depth];
            best[u] = Math.min(best[u], best[ancestor[u]]);
            ancestor[u] = ancestor[ancestor[u]];
          }
          semi[w] = Math.min(semi[w], best[v]);
        } else if (v >= 0) {
          semi[w] = Math.min(semi[w], v);
        }
      }
      best[w] = semi[w];
    }
    for (int w = 1; w < count; w++) {
      while (parent[w] > semi[w]) {
        parent[w] = parent[parent[w]];
      }
    }
  }

  /** Gives each subtree a run of numbers, so that a query is two comparisons. */
  private void numberSubtrees() {
    int count = order.size();
    Arrays.fill(size, 1);
    for (int w = count - 1; w > 0; w--) {
      size[parent[w]] += size[w];
    }
    int[] used = new int[count];
    for (int w = 1; w < count; w++) {
      enter[w] = enter[parent[w]] + 1 + used[parent[w]];
      used[parent[w]] += size[w];
    }
  }

  private int position(@Nullable Block block) {
    return block == null || block.region != region ? -1 : numbers[block.index] - 1;
  }

  /** Whether control can get from the entry to the block. */
  public boolean isReachable(Block block) {
    return position(block) >= 0;
  }

  /** Whether every path to {@code b} passes through {@code a}. That holds if there is no path. */
  public boolean dominates(Block a, Block b) {
    int above = position(a);
    int below = position(b);
    return below < 0
        || (above >= 0
            && enter[above] <= enter[below]
            && enter[below] < enter[above] + size[above]);
  }

  /**
   * The nearest other block that dominates this one; null for the entry and for unreachable blocks.
   */
  public @Nullable Block immediateDominator(Block block) {
    int at = position(block);
    return at <= 0 ? null : order.get(parent[at]);
  }

  /** The reachable blocks, each followed at once by all that it dominates. */
  public List<Block> preOrder() {
    Block[] sorted = new Block[order.size()];
    for (int w = 0; w < sorted.length; w++) {
      sorted[enter[w]] = order.get(w);
    }
    return Arrays.asList(sorted);
  }
}
