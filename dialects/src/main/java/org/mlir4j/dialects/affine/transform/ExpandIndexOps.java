/**
import org.mlir4j.dialects.affine.Role;
 * Replaces affine.linearize_index and affine.delinearize_index by arithmetic. One stays if an affine op needs its result
 * as a dimension, which arithmetic is not.
 */
@PassDef("affine-expand-index-ops")
public record ExpandIndexOps() implements Pass {
  @Override public void run(Operation op, PassContext context) {
    Set<Operation> kept = neededAsDimensions(op);
    new PatternSet().add(BasisOp.class, (each, rewriter) -> kept.contains(each) ? rewriter.decline("its result is a dimension of an affine op")
        : rewriter.replace(each, DigitArithmetic.expand(rewriter, each))).applyGreedily(op);
  }

  private static Set<Operation> neededAsDimensions(Operation root) {
    Deque<Use> pending = new ArrayDeque<>();
    root.walk(op -> {
      OperandRange inputs = checkedInputs(op);
      for (int i = 0; i < inputs.size(); i++) { pending.add(inputs.useAt(i)); }
    });
    Roles roles = new Roles();
    Set<Operation> needed = new HashSet<>();
    for (Use use = pending.poll(); use != null; use = pending.poll()) {
      Operation definer = use.value().definingOp();
      if ((definer instanceof AffineApplyOp || definer instanceof BasisOp) && roles.of(use.value(), use.owner()) == Role.DIMENSION && needed.add(definer)) {
        for (int i = 0; i < definer.operandCount(); i++) { pending.add(definer.useAt(i)); }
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
