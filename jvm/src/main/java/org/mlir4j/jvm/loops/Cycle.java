package org.mlir4j.jvm.loops;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.llvm.BrOp;
import org.mlir4j.llvm.CondBrOp;

/**
 * A few blocks that follow each other in a ring, with one way out.
 *
 * @param latch the edge back to the first block
 */
record Cycle(List<Block> blocks, Edge latch, CondBrOp exit) {
  private static final int MOST_BLOCKS = 4;

  /** The one that starts with a block, if there is one. */
  static @Nullable Cycle of(Block header) {
    for (Edge latch : header.incomingEdges()) {
      List<Block> blocks = new ArrayList<>();
      Block block = latch.owner().parentBlock();
      while (block != null
          && block != header
          && block.argumentCount() == 0
          && blocks.size() < MOST_BLOCKS) {
        blocks.addFirst(block);
        block = block.singlePredecessor();
      }
      blocks.addFirst(header);
      List<Operation> forks =
          blocks.stream().map(Block::terminator).filter(op -> !(op instanceof BrOp)).toList();
      if (block == header
          && forks.size() == 1
          && forks.getFirst() instanceof CondBrOp exit
          && blocks.contains(exit.successorAt(0)) != blocks.contains(exit.successorAt(1))) {
        return new Cycle(blocks, latch, exit);
      }
    }
    return null;
  }

  Block header() {
    return blocks.getFirst();
  }

  boolean defines(Value value) {
    return blocks.contains(value.parentBlock());
  }

  /** In the order in which they run, without the branches. */
  List<Operation> ops() {
    return blocks.stream()
        .flatMap(block -> block.ops().stream())
        .filter(op -> !op.has(Terminator.class))
        .toList();
  }

  /** What an argument of the first block is in the next iteration. */
  Value next(Value argument) {
    return passed(latch, argument);
  }

  /** What it is in the first iteration; null unless there is just one way in, by a plain branch. */
  @Nullable Value initial(Value argument) {
    List<Edge> ways = waysIn();
    return ways.size() == 1
            && (ways.getFirst().owner() instanceof BrOp
                || ways.getFirst().owner() instanceof CondBrOp)
        ? passed(ways.getFirst(), argument)
        : null;
  }

  private static Value passed(Edge edge, Value argument) {
    return edge.owner()
        .as(Branch.class)
        .successorOperands(edge.index())
        .get(((BlockArgument) argument).index());
  }

  private List<Edge> waysIn() {
    return header().incomingEdges().stream().filter(edge -> edge != latch).toList();
  }

  /** The value of the exit's condition for which the loop goes on. */
  boolean goesOnIf() {
    return blocks.contains(exit.successorAt(0));
  }

  /** Sends all ways in through a new block, which is left empty. */
  Block addEntrance() {
    Block entrance = header().parentRegion().addBlock();
    entrance.addArguments(header().argumentTypes(), exit.location());
    waysIn().forEach(edge -> edge.set(entrance));
    return entrance;
  }
}
