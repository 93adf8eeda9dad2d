package org.mlir4j.dialects;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Region;
import org.mlir4j.rewrite.analysis.Components;

/** Finds the blocks that branches can lead back to. */
public final class BlockCycles {
  private BlockCycles() {}

  /** Whether a block lies on a cycle. To ask of many, use {@link #blocksIn}. */
  public static boolean contain(Block block) {
    return block.hasPredecessors()
        && isCycle(Components.of(List.of(block), Block::successors).getLast());
  }

  /** The blocks of a region that lie on a cycle. */
  public static Set<Block> blocksIn(Region region) {
    return Components.of(region.blocks(), Block::successors).stream()
        .filter(BlockCycles::isCycle)
        .flatMap(List::stream)
        .collect(Collectors.toSet());
  }

  /**
   * Whether one of the {@link Components} of blocks is a cycle, and not a block that is run once.
   */
  public static boolean isCycle(List<Block> component) {
    Block first = component.getFirst();
    return component.size() > 1 || first.successors().contains(first);
  }
}
