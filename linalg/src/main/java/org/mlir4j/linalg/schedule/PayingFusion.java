package org.mlir4j.linalg.schedule;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.linalg.FillOp;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.transform.ElementwiseFusion;
import org.mlir4j.linalg.transform.FuseElementwiseOps;
import org.mlir4j.linalg.transform.GeneralizeNamedOps;
import org.mlir4j.rewrite.Rewriter;

/**
 * Fuses elementwise ops on tensors into the ops that read them, where that saves memory traffic and
 * repeats no work.
 */
final class PayingFusion {
  /** A longer body would make the JIT give up on inlining its vector ops. */
  private static final int MOST_OPS = 48;

  /** How far ahead of its consumer a producer is looked for. */
  private static final int FARTHEST = 256;

  private PayingFusion() {}

  static void run(Operation root) {
    List<StructuredOp> ops =
        root.findAll(StructuredOp.class).stream()
            .filter(op -> op.hasTensorSemantics() && !(op instanceof FillOp))
            .toList();
    if (ops.size() > 1) {
      Rewriter rewriter = new Rewriter(root.context());
      ops.forEach(op -> GeneralizeNamedOps.generalize(rewriter, op));
      FuseElementwiseOps.fuse(root, PayingFusion::pays);
    }
  }

  private static boolean pays(Operation source, Use use) {
    if (!(source instanceof StructuredOp producer && use.owner() instanceof StructuredOp consumer)
        || !isShortlyBefore(producer, consumer)) {
      return false;
    }
    AffineMap read = consumer.indexingMap(use.index());
    boolean turns =
        producer.indexingMaps().stream().anyMatch(map -> !keepsLast(map, producer.initMap(0)));
    if (producer.body().hasOneOp() && !turns) {
      return true;
    }
    return ElementwiseFusion.hasOneUse(producer)
        && read.isPermutation()
        && !turns
        && producer.body().ops().size() + consumer.body().ops().size() <= MOST_OPS;
  }

  /**
   * Whether an operand is walked along its rows, or not at all, as the result is walked along its
   * own.
   */
  private static boolean keepsLast(AffineMap operand, AffineMap result) {
    int loop = result.resultCount() == 0 ? -1 : result.dimPosition(result.resultCount() - 1);
    return loop < 0
        || !operand.usesDim(loop)
        || operand.dimPosition(operand.resultCount() - 1) == loop;
  }

  /** Work is never moved across a call, so that a program can time itself, nor into a loop. */
  private static boolean isShortlyBefore(Operation producer, Operation consumer) {
    Operation between = producer.nextOp();
    for (int count = 0;
        between != null && between != consumer && count < FARTHEST;
        count++, between = between.nextOp()) {
      if (!Effects.isFree(between)) {
        return false;
      }
    }
    return between == consumer;
  }
}
