package org.mlir4j.dialects.scf.transform;

import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.rewrite.analysis.AliasAnalysis;
import org.mlir4j.rewrite.analysis.ArgumentOverlap;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.PassDef;

/**
 * Fuses the scf.parallel loops of a block that have the same bounds and only pure ops between them.
 */
@PassDef("scf-parallel-loop-fusion")
public record ParallelLoopFusion() implements LocalPass {
  @Override
  public boolean transform(Operation piece) {
    // As upstream, this pass takes any two arguments of a function to overlap.
    Dependences dependences = new Dependences(new AliasAnalysis(ArgumentOverlap.ANY));
    boolean changed = false;
    for (ParallelOp second : piece.findAll(ParallelOp.class)) {
      Operation before = second.previousOp();
      while (before != null && !(before instanceof ParallelOp) && Effects.isFree(before)) {
        before = before.previousOp();
      }
      changed |=
          before instanceof ParallelOp first
              && ParallelFusion.fuse(first, second, dependences) != null;
    }
    return changed;
  }
}
