package org.mlir4j.dialects.affine.transform;

import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.schema.PassDef;

/** Moves invariant ops, loads and stores among them, out of affine loops, from the innermost on. */
@PassDef(value = "affine-loop-invariant-code-motion", on = "func.func")
public record AffineLoopInvariantCodeMotion() implements MemoryPass {
  @Override
  public boolean transform(Operation root, Dependences dependences) {
    boolean changed = false;
    for (Operation op = Walk.firstPostOrder(root); op != null; op = Walk.nextPostOrder(op, root)) {
      if (op instanceof AffineForOp loop) {
        changed |= InvariantMotion.hoist(loop, dependences);
      }
    }
    return changed;
  }
}
