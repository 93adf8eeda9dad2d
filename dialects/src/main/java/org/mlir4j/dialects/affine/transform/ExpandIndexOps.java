package org.mlir4j.dialects.affine.transform;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineDelinearizeIndexOp;
import org.mlir4j.dialects.affine.AffineDmaOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineIfOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.BasisOp;
import org.mlir4j.dialects.affine.Role;
import org.mlir4j.dialects.affine.Roles;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Replaces affine.linearize_index and affine.delinearize_index by arithmetic. One stays if an
 * affine op needs its result as a dimension or a symbol, which the arithmetic would not be.
 */
@PassDef("affine-expand-index-ops")
public record ExpandIndexOps() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    Set<Operation> kept = neededByAffineOps(op);
    new PatternSet()
        .add(
            BasisOp.class,
            (each, rewriter) ->
                kept.contains(each)
                    ? rewriter.decline("an affine op needs its result")
                    : rewriter.replace(each, DigitArithmetic.expand(rewriter, each)))
        .applyGreedily(op, context);
  }

  private static Set<Operation> neededByAffineOps(Operation root) {
    Deque<Use> pending = new ArrayDeque<>();
    root.walk(op -> {
      OperandRange inputs = checkedInputs(op);
      for (int i = 0; i < inputs.size(); i++) {
        pending.add(inputs.useAt(i));
      }
    });
    Roles roles = new Roles();
    Set<Operation> seen = new HashSet<>();
    Set<Operation> needed = new HashSet<>();
    for (Use use = pending.poll(); use != null; use = pending.poll()) {
      Operation definer = use.value().definingOp();
      if (definer != null && !Roles.isTopLevel(use.value()) && seen.add(definer)) {
        // A digit is chosen by a comparison, and so is never a symbol.
        if ((definer instanceof AffineDelinearizeIndexOp && definer.resultCount() > 1)
            || (definer instanceof BasisOp
                && roles.of(use.value(), use.owner()) == Role.DIMENSION)) {
          needed.add(definer);
        }
        for (int i = 0; i < definer.operandCount(); i++) {
          pending.add(definer.useAt(i));
        }
      }
    }
    return needed;
  }

  /** The operands that must be dimensions or symbols. */
  private static OperandRange checkedInputs(Operation op) {
    OperandRange all = op.allOperands();
    return switch (op) {
      case AffineAccessOp access -> access.mapOperands();
      case AffineForOp loop -> all.subList(0, loop.inits().start());
      case AffineDmaOp transfer -> all.subList(0, transfer.counts().start());
      case AffineIfOp _, AffineParallelOp _ -> all;
      default -> all.subList(0, 0);
    };
  }
}
