package org.mlir4j.linalg.transform;

import java.util.Set;
import java.util.function.BiPredicate;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Fuses each elementwise op on tensors into the one op that uses it. */
@PassDef("linalg-fuse-elementwise-ops")
public record FuseElementwiseOps() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    PatternSet patterns =
        context.prepared(() -> patterns((producer, _) -> ElementwiseFusion.hasOneUse(producer)));
    context.forEachPiece(root, piece -> new GreedyDriver(patterns).topDown(true).run(piece));
  }

  /**
   * Fuses the ops inside a root, across reshapes too, wherever a test allows it.
   *
   * @param allowed is asked about a producer and the operand of a consumer that it defines; one of
   *     the two may be a reshape
   */
  public static void fuse(Operation root, BiPredicate<Operation, Use> allowed) {
    new GreedyDriver(patterns(allowed)).topDown(true).run(root);
  }

  private static PatternSet patterns(BiPredicate<Operation, Use> allowed) {
    return ElementwiseFusion.patterns(allowed)
        .addAll(LoopExpansion.patterns(allowed))
        .add(
            "transpose-constant",
            StructuredOp.class,
            (op, rewriter) -> ConstantTransposition.fold(op, rewriter, allowed))
        .addCanonicalizations(op -> CLEANED.contains(op.name()));
  }

  private static final Set<String> CLEANED =
      Set.of("affine.apply", "linalg.generic", "tensor.expand_shape", "tensor.collapse_shape");
}
