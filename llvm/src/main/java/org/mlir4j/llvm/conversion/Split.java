package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;

/**
 * A block that was cut in two before an op.
 *
 * @param head has the arguments and the predecessors, and no terminator yet
 * @param tail starts with the op
 */
public record Split(Block head, Block tail) {
  private static final int SHORT = 256;

  /** Whether the op's region may have more blocks. If not, the pattern declines. */
  public static boolean isPossible(Operation op, Rewriter rewriter) {
    Operation parent = requireNonNull(op.parentOp());
    return !parent.definition().allowsOnlyOneBlock()
        || rewriter.decline(
            "it needs blocks of its own, which '" + parent.opName() + "' cannot have");
  }

  /** A long tail stays where it is, so that cutting a block many times takes linear time. */
  public static Split before(Operation op, Rewriter rewriter) {
    Block block = op.parentBlock();
    Operation ahead = op;
    for (int i = 0; i < SHORT && ahead != null; i++) {
      ahead = ahead.nextOp();
    }
    if (ahead == null) {
      return new Split(block, rewriter.splitBlock(block, op));
    }
    Block head = new Block();
    rewriter.moveBlock(head, block.parentRegion(), block);
    for (Value argument : block.arguments()) {
      argument.replaceUsesWith(head.addArgument(argument.type(), argument.location()));
    }
    BitSet all = new BitSet();
    all.set(0, block.argumentCount());
    block.eraseArguments(all);
    block.incomingEdges().forEach(edge -> edge.set(head));
    while (block.firstOp() != op) {
      requireNonNull(block.firstOp()).moveToEnd(head);
    }
    return new Split(head, block);
  }
}
