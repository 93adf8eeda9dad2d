package org.mlir4j.rewrite;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.OperandEdits;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.trait.BlockLabel;
import org.mlir4j.ir.trait.FixedBlocks;

/** How far to simplify the blocks inside an op. */
public enum RegionSimplification {
  /** Leave them. */
  DISABLED,
  /** Erase unreachable blocks, and ops and block arguments that nothing live uses. */
  NORMAL,
  /** Also merge blocks that do the same, and drop arguments that always get one value. */
  AGGRESSIVE;

  /** Simplifies the regions inside an op, at any depth, and says whether anything changed. */
  public boolean simplify(Rewriter rewriter, Operation root) {
    return Nesting.callOnLargeStack(() -> apply(rewriter, root));
  }

  boolean apply(Rewriter rewriter, Operation root) {
    if (this == DISABLED) {
      return false;
    }
    DeadCode deadCode = new DeadCode(rewriter);
    boolean changed = deadCode.erase(root);
    if (this == AGGRESSIVE && deadCode.sawBranches()) {
      for (Region region : regionsWithBranches(root)) {
        while (BlockMerger.merge(rewriter, region)) {
          changed = true;
        }
        OperandEdits edits = new OperandEdits();
        for (Block block : region) {
          changed |= BlockArguments.dropRedundant(rewriter, block, edits);
        }
        edits.apply(rewriter::modified);
      }
    }
    return changed;
  }

  /** Erases the blocks that control cannot reach, and says whether there were any. */
  public static boolean eraseUnreachable(Rewriter rewriter, Region region) {
    if (region.isEmpty() || region.hasOneBlock()) {
      return false;
    }
    boolean[] reached = new boolean[region.blockCount()];
    Block[] found = new Block[reached.length];
    int count = 0;
    found[count++] = region.entry();
    reached[0] = true;
    for (int n = 0; n < count; n++) {
      Operation last = found[n].lastOp();
      for (int i = 0; last != null && i < last.successorCount(); i++) {
        Block target = last.successorAt(i);
        if (!reached[target.index()]) {
          reached[target.index()] = true;
          found[count++] = target;
        }
      }
    }
    if (count == reached.length || (region.isAttached() && region.owner().has(FixedBlocks.class))) {
      return false;
    }
    List<Block> unreached = region.blocks();
    unreached.removeIf(block -> reached[block.index()] || holdsOnlyLabels(block));
    unreached.forEach(block -> saveLabels(rewriter, block));
    rewriter.eraseBlocks(unreached);
    return !unreached.isEmpty();
  }

  private static boolean holdsOnlyLabels(Block block) {
    Operation op = block.firstOp();
    while (op != null && op.has(BlockLabel.class)) {
      op = op.nextOp();
    }
    return op != null
        && op != block.firstOp()
        && op == block.lastOp()
        && op.operandCount() + op.successorCount() + op.regionCount() == 0
        && !block.hasPredecessors();
  }

  /** ^b: a; label; b → ^c: label; dead end */
  private static void saveLabels(Rewriter rewriter, Block block) {
    for (Operation op : block) {
      if (op.has(BlockLabel.class)) {
        rewriter.preserving(() -> {
          rewriter.move(op, rewriter.createBlock(block.parentRegion(), block, List.of()), null);
          op.as(BlockLabel.class).buildDeadEnd(rewriter.insertAfter(op).locateAt(op));
        });
      }
    }
  }

  private static List<Region> regionsWithBranches(Operation root) {
    List<Region> regions = new ArrayList<>();
    root.walkPostOrder(op -> regions.addAll(op.allRegions()));
    regions.removeIf(region -> region.isEmpty() || region.hasOneBlock());
    return regions;
  }
}
