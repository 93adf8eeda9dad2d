package org.mlir4j.dialects.scf.transform;

import java.util.List;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.PassDef;

/** Turns each scf.forall into a nest of scf.for. */
@PassDef("scf-forall-to-for")
public record ForallToFor() implements LocalPass {

  @Override
  public boolean transform(Operation piece) {
    Rewriter rewriter = new Rewriter(piece.context());
    List<ForallOp> loops = piece.findAll(ForallOp.class);
    loops.forEach(loop -> convert(loop, rewriter));
    return !loops.isEmpty();
  }

  /** Replaces one loop, which must have no shared outputs. */
  public static void convert(ForallOp loop, Rewriter rewriter) {
    ParallelOp parallel = ForallToParallel.convert(loop, rewriter);
    if (parallel != null) {
      ParallelToFor.convert(parallel, rewriter);
    }
  }
}
