package org.mlir4j.rewrite.transform;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.RegionSimplification;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Folds ops and applies their canonicalization patterns until nothing changes. */
@PassDef("canonicalize")
public record Canonicalizer(
    @Option(value = "Start with the first op, not the last", byDefault = "true") boolean topDown,
    @Option(value = "What to do to blocks: disabled, normal or aggressive", byDefault = "normal")
        RegionSimplification regionSimplify,
    @Option(value = "How often to go over all ops; -1 for no limit", byDefault = "10")
        long maxIterations,
    @Option(
            value = "How many patterns may apply in one iteration; -1 for no limit",
            byDefault = "-1")
        long maxNumRewrites,
    @Option("Fail if the last iteration still changed something") boolean testConvergence,
    @Option("The names of patterns to leave out") List<String> disablePatterns,
    @Option("The names of the only patterns to apply") List<String> enablePatterns)
    implements Pass {
  /** The pass with its default options. */
  public Canonicalizer() {
    this(
        true, RegionSimplification.NORMAL, 10, GreedyDriver.UNLIMITED, false, List.of(), List.of());
  }

  @Override
  public void run(Operation op, PassContext context) {
    GreedyDriver.Outcome outcome = context.prepared(this::driver).run(op, context);
    if (testConvergence && !outcome.converged()) {
      throw op.error("canonicalization did not converge in %s iterations", maxIterations);
    }
    if (!outcome.changed()) {
      context.preserveAll();
    }
  }

  private GreedyDriver driver() {
    PatternSet patterns = new PatternSet().addCanonicalizations();
    if (!disablePatterns.isEmpty() || !enablePatterns.isEmpty()) {
      patterns =
          patterns.filter(pattern ->
              !disablePatterns.contains(pattern.name())
                  && (enablePatterns.isEmpty() || enablePatterns.contains(pattern.name())));
    }
    return new GreedyDriver(patterns)
        .topDown(topDown)
        .simplifyRegions(regionSimplify)
        .maxIterations(maxIterations)
        .maxRewrites(maxNumRewrites);
  }
}
