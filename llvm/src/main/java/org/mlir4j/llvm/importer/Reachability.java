package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;

/** Finds the blocks that can run, and drops the others. */
final class Reachability {
  private Reachability() {}

  /** Adds the blocks that a root leads to and that are not yet visited, in reverse post-order. */
  static void addInOrder(BasicBlock root, List<BasicBlock> ordered) {
    int first = ordered.size();
    List<BasicBlock> path = new ArrayList<>();
    path.add(root);
    int[] taken = new int[16];
    root.visited = true;
    while (!path.isEmpty()) {
      int depth = path.size() - 1;
      Jump jump = path.get(depth).jump;
      if (jump == null || taken[depth] == jump.targets.size()) {
        ordered.add(path.removeLast());
        continue;
      }
      BasicBlock next = jump.targets.get(taken[depth]++);
      if (!next.visited) {
        next.visited = true;
        path.add(next);
        taken = path.size() > taken.length ? Arrays.copyOf(taken, 2 * taken.length) : taken;
        taken[depth + 1] = 0;
      }
    }
    for (int low = first, high = ordered.size() - 1; low < high; low++, high--) {
      ordered.set(low, ordered.set(high, ordered.get(low)));
    }
  }

  /** Erases the blocks that are neither among these nor their successors. */
  static void eraseOthers(Region region, List<BasicBlock> reached) {
    Set<Block> dead = new LinkedHashSet<>(region.blocks());
    for (BasicBlock block : reached) {
      dead.remove(block.block);
      block.block.successors().forEach(dead::remove);
    }
    for (Block block : region) {
      for (Operation op = dead.contains(block) ? null : block.firstOp();
          op != null;
          op = op.nextOp()) {
        for (Value operand : op.allOperands()) {
          if (dead.contains(operand.parentBlock())) {
            throw op.error("it uses a value from a block that nothing reaches");
          }
        }
      }
    }
    Block.eraseAll(List.copyOf(dead));
  }
}
