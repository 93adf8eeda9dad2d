package org.mlir4j.llvm.conversion;

import org.mlir4j.dialects.ub.PoisonOp;
import org.mlir4j.dialects.ub.UnreachableOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.schema.Attach;

/** Lowers the ub dialect. */
@Attach(PoisonOp.class)
public record UbPatterns(Operation op) implements LowersToLlvm {
  @Override
  public void addPatterns(ToLlvm lowering) {
    lowering
        .add(
            PoisonOp.class,
            (poison, rewriter) ->
                rewriter.replace(
                    poison,
                    Llvm.mlirPoison(rewriter, lowering.types().require(poison.result().type()))))
        .add(
            UnreachableOp.class,
            (end, rewriter) -> rewriter.replace(end, Llvm.unreachable(rewriter)));
  }
}
