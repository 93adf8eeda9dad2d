package org.mlir4j.linalg.bufferization.ownership;

import java.util.Set;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.memref.AllocLikeOp;
import org.mlir4j.dialects.memref.DeallocOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.WhileOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Moves each allocation that no iteration passes on out of the sequential loops around it. */
@PassDef(value = "buffer-loop-hoisting", on = "func.func")
public record BufferLoopHoisting() implements Pass {
  @Override
  public void run(Operation function, PassContext context) {
    hoist(function);
  }

  /** for { m = alloc; …; dealloc m } → m = alloc; for { … }; dealloc m, throughout a function */
  public static void hoist(Operation function) {
    Placement placement = new Placement(function);
    Rewriter rewriter = new Rewriter(function.context());
    for (AllocLikeOp alloc : placement.allocations(AllocLikeOp.class)) {
      if (!isSequential(alloc.parentRegion().owner())) {
        continue;
      }
      Set<Value> aliases = placement.aliases(alloc.resultAt(0));
      Operation loop = alloc;
      while (isSequential(loop.parentRegion().owner())
          && loop.parentRegion().hasOneBlock()
          && !Placement.dependsOn(alloc, loop.parentBlock())
          && placement.covers(loop.parentBlock(), aliases)) {
        loop = loop.parentRegion().owner();
      }
      Operation free =
          alloc.resultAt(0).users().stream()
              .filter(
                  user -> user instanceof DeallocOp && user.parentBlock() == alloc.parentBlock())
              .findFirst()
              .orElse(null);
      if (loop != alloc && (free != null || !Placement.isFreedOrKept(aliases))) {
        rewriter.moveBefore(alloc, loop);
        if (free != null) {
          rewriter.moveAfter(free, loop);
        }
      }
    }
  }

  private static boolean isSequential(Operation op) {
    return op instanceof ForOp || op instanceof WhileOp || op instanceof AffineForOp;
  }
}
