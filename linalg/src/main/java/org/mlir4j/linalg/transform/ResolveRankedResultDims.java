package org.mlir4j.linalg.transform;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Works out the sizes of ranked results from the operands of the ops that make them. */
@PassDef("resolve-ranked-shaped-type-result-dims")
public record ResolveRankedResultDims(
    @Option(value = "Fail if the rewrites do not come to an end", byDefault = "true")
        boolean errorOnPatternIterationLimit)
    implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    new ResolveResultDims(errorOnPatternIterationLimit).run(root, context);
  }
}
