package org.mlir4j.dialects.scf.transform;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.IterationSpace;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.schema.PassDef;

/** Turns each scf.forall into an scf.parallel. */
@PassDef("scf-forall-to-parallel")
public record ForallToParallel() implements Lowering, LocalPass {
  @Override
  public boolean removes(Operation op) {
    return op instanceof ForallOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("scf", "arith");
  }

  @Override
  public boolean transform(Operation piece) {
    Rewriter rewriter = new Rewriter(piece.context());
    List<ForallOp> loops = piece.findAll(ForallOp.class);
    loops.forEach(loop -> convert(loop, rewriter));
    return !loops.isEmpty();
  }

  /**
   * Replaces one loop, which must have no shared outputs. One without indices becomes its body, and
   * gives null.
   */
  public static @Nullable ParallelOp convert(ForallOp loop, Rewriter rewriter) {
    if (loop.resultCount() > 0) {
      throw loop.error("a loop with shared outputs must be bufferized before it is lowered");
    }
    IterationSpace space = loop.space();
    for (FoldResult step : space.step()) {
      Long size = step.constantLong();
      if (size != null && size <= 0) {
        throw loop.error("a step must be positive, not %s", size);
      }
    }
    rewriter.insertBefore(loop).locateAt(loop);
    if (space.rank() == 0) {
      rewriter.replaceWithBlock(loop, loop.body(), List.of());
      return null;
    }
    ParallelOp parallel =
        Scf.parallel(
            rewriter,
            List.of(),
            MixedValues.values(rewriter, space.lower()),
            MixedValues.values(rewriter, space.upper()),
            MixedValues.values(rewriter, space.step()),
            List.of());
    parallel.setAttribute("mapping", loop.attribute("mapping"));
    rewriter.erase(loop.inParallelOp());
    Scf.reduce(rewriter.insertAtEnd(loop.body()), List.of(), 0);
    rewriter.moveRegion(loop.region(), parallel.region());
    rewriter.erase(loop);
    return parallel;
  }
}
