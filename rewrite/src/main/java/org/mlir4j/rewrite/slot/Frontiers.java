package org.mlir4j.rewrite.slot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.DominatorTree;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;

/** The dominator tree of a region, and the blocks where each block's dominance ends. */
final class Frontiers {
  final DominatorTree tree;
  private final int[] ranks;
  private final List<List<Block>> frontiers;

  Frontiers(Region region) {
    tree = new DominatorTree(region);
    ranks = new int[region.blockCount()];
    frontiers = new ArrayList<>(Collections.nCopies(ranks.length, List.of()));
    Arrays.setAll(ranks, i -> ranks.length + i);
    int rank = 0;
    for (Block block : tree.preOrder()) {
      ranks[block.index()] = rank++;
      for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
        if (tree.isReachable(edge.owner().parentBlock())) {
          climb(edge.owner().parentBlock(), block);
        }
      }
    }
  }

  private void climb(Block from, Block join) {
    Block end = tree.immediateDominator(join);
    for (Block at = from; at != null && at != end; at = tree.immediateDominator(at)) {
      List<Block> frontier = of(at);
      if (frontier.isEmpty()) {
        frontier = new ArrayList<>(2);
        frontiers.set(at.index(), frontier);
      } else if (frontier.getLast() == join) {
        return;
      }
      frontier.add(join);
    }
  }

  List<Block> of(Block block) {
    return frontiers.get(block.index());
  }

  /** An order in which each op comes after those that dominate it. */
  int compare(Operation a, Operation b) {
    if (a.parentBlock() != b.parentBlock()) {
      return Integer.compare(ranks[a.parentBlock().index()], ranks[b.parentBlock().index()]);
    }
    return a == b ? 0 : a.isBefore(b) ? -1 : 1;
  }
}
