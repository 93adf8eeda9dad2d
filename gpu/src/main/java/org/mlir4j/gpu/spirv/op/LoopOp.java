package org.mlir4j.gpu.spirv.op;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.mlir4j.gpu.spirv.attribute.LoopControl;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/**
 * A loop. Its blocks are the entry, the header, those of the body, the one that continues at the
 * header, and the merge block.
 */
@Op("spirv.mlir.loop")
public abstract class LoopOp extends Construct {
  @Property(name = "loop_control")
  public abstract Set<LoopControl> loopControl();

  /** The block that starts each iteration. */
  public final Block headerBlock() {
    return requireNonNull(body().entry().nextBlock());
  }

  /** The block that jumps back to the header. */
  public final Block continueBlock() {
    return requireNonNull(mergeBlock().previousBlock());
  }

  @Override
  void verifyBlocks(List<Block> blocks) {
    if (blocks.size() < 4) {
      throw error("it needs an entry, a header, a continue and a merge block");
    }
    Block header = headerBlock();
    if (!(blocks.getFirst().hasOneOp()
        && blocks.getFirst().lastOp() instanceof Jumps.BranchOp entry
        && entry.target() == header)) {
      throw error("its entry block must hold only a spirv.Branch to the header, its second block");
    }
    for (Block block : blocks.subList(2, blocks.size())) {
      if (block.successors().contains(header) != (block == continueBlock())) {
        throw error(
            "its continue block, the last but one, must jump back to the header, and no other may");
      }
    }
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    parse(in, state, "loop_control", LoopControl.class);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    print(out, "loop_control", loopControl());
  }
}
