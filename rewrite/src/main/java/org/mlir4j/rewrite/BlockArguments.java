package org.mlir4j.rewrite;

import java.util.BitSet;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.OperandEdits;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.trait.Branch;

/** Changes the arguments of a block together with the branches that pass them. */
public final class BlockArguments {
  private BlockArguments() {}

  /** Whether it is known what every predecessor passes. */
  public static boolean canChange(Block block) {
    for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
      if (!edge.owner().has(Branch.class)) {
        return false;
      }
    }
    return !block.isEntry();
  }

  /** What a branch passes along one of its edges. */
  public static OperandRange passedAlong(Edge edge) {
    return edge.owner().as(Branch.class).successorOperands(edge.index());
  }

  /** The same, but the branches change only when the edits are applied. */
  static void erase(OperandEdits edits, Block block, BitSet positions) {
    for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
      edits.erase(passedAlong(edge), positions);
    }
    block.eraseArguments(positions);
  }

  /** Replaces each argument to which every predecessor passes one value by that value. */
  static boolean dropRedundant(Rewriter rewriter, Block block, OperandEdits edits) {
    Edge first = block.firstEdge();
    if (first == null || block.argumentCount() == 0 || !canChange(block)) {
      return false;
    }
    BitSet redundant = new BitSet();
    redundant.set(0, block.argumentCount());
    OperandRange common = passedAlong(first);
    for (Edge edge = first; edge != null; edge = edge.next()) {
      OperandRange passed = passedAlong(edge);
      for (int i = 0; i < passed.size(); i++) {
        if (passed.get(i) != common.get(i) || passed.get(i) == block.argument(i)) {
          redundant.clear(i);
        }
      }
    }
    if (redundant.isEmpty()) {
      return false;
    }
    redundant.stream().forEach(i -> rewriter.replaceUses(block.argument(i), common.get(i)));
    erase(edits, block, redundant);
    return true;
  }
}
