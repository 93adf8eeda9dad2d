package org.mlir4j.ir;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Answers whether a value is available at an op. It keeps a tree for each region it is asked about.
 */
public final class Dominance {
  /** Most functions have one block, and never need it. */
  private @Nullable IdentityHashMap<Region, DominatorTree> trees;

  private @Nullable Region lastRegion;
  private @Nullable DominatorTree lastTree;

  /** An analysis that holds until a block or an edge changes. */
  public Dominance() {}

  /** An analysis for another thread, which starts with the trees that this one has. */
  Dominance copy() {
    Dominance copy = new Dominance();
    copy.trees = trees == null ? null : new IdentityHashMap<>(trees);
    return copy;
  }

  void forget() {
    trees = null;
  }

  /** The dominator tree of a region with blocks. */
  public DominatorTree tree(Region region) {
    if (region != lastRegion || lastTree == null) {
      trees = trees == null ? new IdentityHashMap<>(4) : trees;
      lastTree = trees.computeIfAbsent(region, DominatorTree::new);
      lastRegion = region;
    }
    return lastTree;
  }

  /** Whether control can get from the entry of the block's region to the block. */
  public boolean isReachable(Block block) {
    return block.previous == null || tree(block.parentRegion()).isReachable(block);
  }

  /** Whether the op may use the value. */
  public boolean dominates(Value value, Operation user) {
    Operation definer = value.definingOp();
    return definer != null ? dominates(definer, user, false) : dominates(value.parentBlock(), user);
  }

  /** Whether {@code a} has begun whenever {@code b} runs, and is not {@code b}. */
  public boolean properlyDominates(Operation a, Operation b) {
    return a != b && dominates(a, b, true);
  }

  private boolean dominates(Operation a, Operation b, boolean orEncloses) {
    Block block = a.parentBlock();
    Operation peer = b.block == block ? b : ancestorIn(block, b);
    if (peer == null || peer.block != block) {
      return peer != null && tree(block.parentRegion()).dominates(block, peer.parentBlock());
    }
    return (peer == a ? orEncloses : block.isBefore(a, peer))
        || (block.region != null && !block.region.hasDominance());
  }

  private boolean dominates(Block block, Operation op) {
    Operation peer = ancestorIn(block, op);
    return peer != null
        && (peer.block == block
            || block.previous == null
            || tree(block.parentRegion()).dominates(block, peer.parentBlock()));
  }

  /** The op that is or holds the given one, in the block or another of its region. */
  private static @Nullable Operation ancestorIn(Block block, Operation op) {
    for (Operation at = op; at != null && at.block != null; at = at.parentOp()) {
      if (at.block == block || (at.block.region == block.region && block.region != null)) {
        return at;
      }
    }
    return null;
  }
}
