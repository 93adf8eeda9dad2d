package org.mlir4j.dialects.vector.transform;

import java.util.Set;
import org.mlir4j.dialects.PatternPass;
import org.mlir4j.dialects.vector.GatherOp;
import org.mlir4j.dialects.vector.MaskOp;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.schema.PassDef;

/** Moves the mask of a {@code vector.mask} into the transfer or gather that it holds. */
@PassDef(value = "lower-vector-mask", on = "func.func")
public record LowerVectorMask() implements Lowering, PatternPass {
  @Override
  public boolean removes(Operation op) {
    return op instanceof MaskOp mask
        && (mask.maskedOp() instanceof TransferOp || mask.maskedOp() instanceof GatherOp);
  }

  @Override
  public Set<String> produces() {
    return Set.of("vector", "arith");
  }

  @Override
  public PatternSet buildPatterns() {
    return patterns();
  }

  static PatternSet patterns() {
    return VectorLowerings.maskedAccesses()
        .addCanonicalizations(definition -> definition.name().equals("vector.mask"));
  }
}
