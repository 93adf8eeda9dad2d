package org.mlir4j.linalg.bufferization.ownership;

import java.util.Set;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Moves each allocation up to the block that precedes all uses of its aliases, but not out of a
 * loop.
 */
@PassDef(value = "buffer-hoisting", on = "func.func")
public record BufferHoisting() implements Pass {
  @Override
  public void run(Operation function, PassContext context) {
    Placement placement = new Placement(function);
    Rewriter rewriter = new Rewriter(function.context());
    for (AllocOp alloc : placement.allocations(AllocOp.class)) {
      Set<Value> aliases = placement.aliases(alloc.resultAt(0));
      Operation anchor = alloc;
      for (Block at = alloc.parentBlock();
          mayLeave(placement, alloc, at) && !placement.covers(at, aliases); ) {
        Block above = placement.above(at);
        if (above == null) {
          break;
        }
        anchor = at.isEntry() ? at.parentRegion().owner() : above.terminator();
        at = above;
      }
      if (anchor != alloc && !Placement.isFreedOrKept(aliases)) {
        rewriter.moveBefore(alloc, anchor);
      }
    }
  }

  private static boolean mayLeave(Placement placement, AllocOp alloc, Block block) {
    Operation owner = block.parentRegion().owner();
    return !Placement.dependsOn(alloc, block)
        && !placement.repeats(block)
        && (!block.isEntry()
            || (owner.has(RegionBranch.class)
                && !owner.has(LoopLike.class)
                && !owner.has(IsolatedFromAbove.class)));
  }
}
