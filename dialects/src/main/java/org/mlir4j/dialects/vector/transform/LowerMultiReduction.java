package org.mlir4j.dialects.vector.transform;

import java.util.Set;
import org.mlir4j.dialects.PatternPass;
import org.mlir4j.dialects.vector.MultiDimReductionOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Lowers {@code vector.multi_reduction} to arithmetic on rows, or to reductions of rows. */
@PassDef(value = "lower-vector-multi-reduction", on = "func.func")
public record LowerMultiReduction(
    @Option(
            value = "Which dimensions go innermost: inner-parallel or inner-reduction",
            byDefault = "inner-parallel")
        ReductionStrategy loweringStrategy)
    implements Lowering, PatternPass {
  @Override
  public boolean removes(Operation op) {
    return op instanceof MultiDimReductionOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("vector", "arith");
  }

  @Override
  public PatternSet buildPatterns() {
    return VectorLowerings.multiReductions(loweringStrategy);
  }
}
