package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineYieldOp;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionTarget;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Replaces affine ops by those of scf, arith, memref and vector. */
@PassDef("lower-affine")
public record LowerAffine() implements Lowering {
  @Override
  public boolean removes(Operation op) {
    return op.definition().dialect() instanceof Affine;
  }

  @Override
  public Set<String> produces() {
    return Set.of("arith", "memref", "scf", "ub", "vector");
  }

  @Override
  public void run(Operation root, PassContext context) {
    boolean lowered = context.changeEachPiece(root, this::lowerInside);
    // Like every conversion, it folds the ops that are not its target's.
    new Conversion(new ConversionTarget().legalDialects("arith", "memref", "scf", "vector"))
        .partialInParallel(root, context);
    if (lowered) {
      context.changed();
    }
  }

  private boolean lowerInside(Operation root) {
    List<Operation> ops = new ArrayList<>();
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      if (removes(op) && !(op instanceof AffineYieldOp)) {
        ops.add(op);
      }
    }
    if (!ops.isEmpty()) {
      Nesting.runOnLargeStack(() -> new AffineLowering(root.context()).lowerAll(ops));
    }
    return !ops.isEmpty();
  }
}
