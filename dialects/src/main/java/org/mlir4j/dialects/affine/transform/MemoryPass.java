package org.mlir4j.dialects.affine.transform;

import java.util.List;
import java.util.Objects;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.analysis.AliasAnalysis;
import org.mlir4j.rewrite.analysis.ArgumentOverlap;
import org.mlir4j.rewrite.pass.OuterAnalysis;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;

/**
 * A pass that asks which memrefs may overlap, and so needs to know what the calls in the module
 * pass.
 */
interface MemoryPass extends Pass {
  /** Transforms a function, or all that the pass runs on, and returns whether anything changed. */
  boolean transform(Operation op, Dependences dependences);

  @Override
  default List<OuterAnalysis<?>> outerAnalyses() {
    return List.of(ArgumentOverlap.ANALYSIS);
  }

  @Override
  default void run(Operation op, PassContext context) {
    ArgumentOverlap overlap =
        Objects.requireNonNullElse(context.outer(ArgumentOverlap.ANALYSIS), ArgumentOverlap.ANY);
    if (!context.changeEachPiece(
        op, piece -> transform(piece, new Dependences(new AliasAnalysis(overlap))))) {
      context.preserveAll();
    }
  }
}
