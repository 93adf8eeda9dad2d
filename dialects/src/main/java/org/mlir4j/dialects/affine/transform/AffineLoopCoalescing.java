package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Merges perfectly nested affine.for or scf.for loops whose ranges do not depend on each other. */
@PassDef(value = "affine-loop-coalescing", on = "func.func")
public record AffineLoopCoalescing() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    Rewriter rewriter = new Rewriter(op.context());
    List<Operation> nested = new ArrayList<>();
    op.walk(inner -> {
      if ((inner instanceof AffineForOp || inner instanceof ForOp)
          && inner.nextOp() == inner.parentBlock().lastOp()) {
        nested.add(inner);
      }
    });
    Set<Operation> merged = new HashSet<>();
    for (Operation loop : nested.reversed()) {
      if (!merged.contains(loop)) {
        List<Operation> band = Coalescing.bandEndingAt(loop);
        if (Coalescing.coalesce(band, rewriter)) {
          merged.addAll(band);
        }
      }
    }
  }
}
