package org.mlir4j.linalg.script;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.trait.GraphRegions;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.transform.Cse;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Applies the patterns that its body names greedily inside each op. */
@Op("transform.apply_patterns")
@Format("`to` $target $patterns attr-dict `:` type($target)")
public abstract class ApplyPatternsOp extends Cleanups.InPlaceOp
    implements NoTerminator, GraphRegions, SingleBlock {
  private static final int MAX_ROUNDS = 50;

  @Property(name = "apply_cse")
  public abstract boolean applyCse();

  @Property(name = "max_iterations", byDefault = "-1")
  public abstract long maxIterations();

  @Property(name = "max_num_rewrites", byDefault = "-1")
  public abstract long maxNumRewrites();

  @Body(maxBlocks = 1)
  public abstract Region patterns();

  @Override
  void applyTo(Operation target, Application run) {
    PatternSet set = new PatternSet();
    patterns().walk(descriptor -> set.addAll(descriptor.as(PatternDescriptor.class).patterns()));
    GreedyDriver driver =
        new GreedyDriver(set)
            .listen(run.listener())
            .maxIterations(maxIterations() < 0 ? GreedyDriver.UNLIMITED : maxIterations())
            .maxRewrites(maxNumRewrites() < 0 ? GreedyDriver.UNLIMITED : maxNumRewrites());
    for (int round = 0; round < MAX_ROUNDS; round++) {
      if (!driver.run(target).converged()) {
        throw run.failure(
            target, "the patterns still apply after the most iterations that it allows");
      }
      if (!applyCse() || !Cse.shareInside(target, run.listener())) {
        return;
      }
    }
    throw error("its patterns and the sharing of subexpressions keep undoing each other");
  }

  @Override
  protected void verifySelf() {
    patterns()
        .walk(op -> {
          if (!op.has(PatternDescriptor.class)) {
            throw error("its body may hold only ops that name patterns")
                .note(op.location(), "this is none");
          }
        });
  }
}
