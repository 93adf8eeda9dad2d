package org.mlir4j.linalg.script;

import java.util.Set;
import org.mlir4j.dialects.scf.transform.ForLoopCanonicalization;
import org.mlir4j.ir.Operation;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** The ops that name sets of patterns, other than those of {@link VectorPatterns}. */
public final class Patterns {
  private Patterns() {}

  /** Names a set of patterns. */
  @Format("attr-dict")
  public abstract static class DescriptorOp extends Operation implements PatternDescriptor {}

  /** Every op's canonicalizations. */
  @Op("transform.apply_patterns.canonicalization")
  public abstract static class ApplyCanonicalizationPatternsOp extends DescriptorOp {
    @Override
    public PatternSet patterns() {
      return new PatternSet().addCanonicalizations();
    }
  }

  /** The canonicalizations of the ops that tiling makes. */
  @Op("transform.apply_patterns.linalg.tiling_canonicalization")
  public abstract static class ApplyTilingCanonicalizationPatternsOp extends DescriptorOp {
    private static final Set<String> OPS =
        Set.of(
            "affine.apply",
            "affine.for",
            "affine.min",
            "affine.max",
            "memref.subview",
            "memref.view",
            "scf.for",
            "scf.parallel",
            "tensor.cast",
            "tensor.empty",
            "tensor.extract_slice",
            "tensor.insert_slice",
            "tensor.pad");

    @Override
    public PatternSet patterns() {
      return new PatternSet()
          .addCanonicalizations(
              op -> OPS.contains(op.name()) || op.prototype() instanceof StructuredOp);
    }
  }

  /** Simplifies what is known from the scf loops around it. */
  @Op("transform.apply_patterns.scf.for_loop_canonicalization")
  public abstract static class ApplyForLoopCanonicalizationPatternsOp extends DescriptorOp {
    @Override
    public PatternSet patterns() {
      return ForLoopCanonicalization.patterns();
    }
  }
}
