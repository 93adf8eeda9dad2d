package org.mlir4j.linalg.shape.transform;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.shape.AssumingAllOp;
import org.mlir4j.linalg.shape.AssumingOp;
import org.mlir4j.linalg.shape.ConstWitnessOp;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Removes witnesses: asserts each condition where it is required, and puts the block of each {@code
 * shape.assuming} in its place.
 */
@PassDef("lower-shape-witnesses")
public record LowerShapeWitnesses() implements Lowering {
  @Override
  public boolean removes(Operation op) {
    return op instanceof AssumingOp || op instanceof AssumingAllOp || op instanceof ConstWitnessOp;
  }

  /**
   * It counts scf, as the ops that it lifts out of a single block can only then become branches.
   */
  @Override
  public Set<String> produces() {
    return Set.of("cf", "arith", "scf");
  }

  @Override
  public void run(Operation root, PassContext context) {
    Rewriter rewriter = new Rewriter(root.context());
    for (Operation op : root.findAll(Operation.class).reversed()) {
      if (op instanceof AssumingOp assuming) {
        assertKnown(rewriter.insertBefore(op).locateAt(op), assuming.witness());
        rewriter.replaceWithBlock(op, assuming.doRegion().entry(), List.of());
      }
    }
    for (Operation op : root.findAll(Operation.class).reversed()) {
      if (removes(op) && !op.resultAt(0).isUsed()) {
        rewriter.erase(op);
      }
    }
  }

  /** A constraint that was folded to false has no assertion of its own. */
  private static void assertKnown(Builder builder, Value witness) {
    Set<Value> seen = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>(List.of(witness));
    for (Value next = pending.poll(); next != null; next = pending.poll()) {
      if (next.isZero()) {
        Cf.assertOp(
            builder,
            Arith.constantInt(builder, builder.context().i1(), 0),
            "a constraint on shapes does not hold");
        return;
      }
      if (next.definingOp() instanceof AssumingAllOp all && seen.add(next)) {
        pending.addAll(all.inputs());
      }
    }
  }
}
