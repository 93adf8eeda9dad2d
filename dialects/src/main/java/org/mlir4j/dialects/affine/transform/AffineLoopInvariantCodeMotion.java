package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.Nests;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.rewrite.transform.LoopInvariantCodeMotion;
import org.mlir4j.schema.PassDef;

/** Moves invariant ops, loads and stores among them, out of affine loops, from the innermost on. */
@PassDef(value = "affine-loop-invariant-code-motion", on = "func.func")
public record AffineLoopInvariantCodeMotion() implements MemoryPass {
  @Override
  public boolean transform(Operation root, Dependences dependences) {
    List<AffineForOp> loops = new ArrayList<>();
    boolean deep = false;
    for (Operation op = Walk.firstPostOrder(root); op != null; op = Walk.nextPostOrder(op, root)) {
      if (op instanceof AffineForOp loop) {
        if (Nests.isTooDeep(loop)) {
          deep = true;
        } else {
          loops.add(loop);
        }
      }
    }
    boolean changed = false;
    for (AffineForOp loop : loops) {
      changed |= InvariantMotion.hoist(loop, dependences);
    }
    // Pure ops leave the outer loops of a deep nest in one step.
    return (deep && LoopInvariantCodeMotion.hoistInside(root)) || changed;
  }
}
