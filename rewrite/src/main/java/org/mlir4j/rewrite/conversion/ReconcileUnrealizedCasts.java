package org.mlir4j.rewrite.conversion;

import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Removes unrealized conversion casts that undo each other or are unused. */
@PassDef("reconcile-unrealized-casts")
public record ReconcileUnrealizedCasts() implements Lowering {
  @Override
  public void run(Operation op, PassContext context) {
    if (!context.changeEachPiece(
        op, piece -> Reconciliation.reconcile(piece.findAll(UnrealizedConversionCastOp.class)))) {
      context.preserveAll();
    }
  }

  @Override
  public boolean removes(Operation op) {
    return op instanceof UnrealizedConversionCastOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of();
  }
}
