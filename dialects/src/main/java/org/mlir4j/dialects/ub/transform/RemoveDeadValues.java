package org.mlir4j.dialects.ub.transform;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.RegionSimplification;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Removes values that cannot matter: ops, block arguments, and the arguments and results of private
 * functions.
 */
@PassDef("remove-dead-values")
public record RemoveDeadValues(
    @Option(
            value = "Then canonicalize the ops with regions, which drops what they carry in vain",
            byDefault = "true")
        boolean canonicalize)
    implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    new DeadValues(op).remove();
    if (canonicalize) {
      new GreedyDriver(
              new PatternSet()
                  .addCanonicalizations(definition -> definition.has(RegionBranch.class)))
          .startWith(each -> each.has(RegionBranch.class))
          .hoistConstants(false)
          .simplifyRegions(RegionSimplification.DISABLED)
          .maxIterations(1)
          .run(op);
    }
  }
}
