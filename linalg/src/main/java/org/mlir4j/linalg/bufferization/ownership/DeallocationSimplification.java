package org.mlir4j.linalg.bufferization.ownership;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.RegionSimplification;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Removes the run-time alias checks of bufferization.dealloc ops whose outcome is known. */
@PassDef("buffer-deallocation-simplification")
public record DeallocationSimplification() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    AliasRules rules = new AliasRules(root);
    PatternSet patterns =
        rules
            .patterns()
            .addCanonicalizations(definition -> definition.name().equals("bufferization.dealloc"));
    context.forEachPiece(
        root,
        piece -> {
          new GreedyDriver(patterns)
              .topDown(false)
              .simplifyRegions(RegionSimplification.NORMAL)
              .run(piece);
          rules.forget(piece);
        });
  }
}
