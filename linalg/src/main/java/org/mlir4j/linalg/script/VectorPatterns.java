package org.mlir4j.linalg.script;

import org.mlir4j.dialects.vector.transform.ContractionStrategy;
import org.mlir4j.dialects.vector.transform.ReductionStrategy;
import org.mlir4j.dialects.vector.transform.TransposeStrategy;
import org.mlir4j.dialects.vector.transform.VectorLowerings;
import org.mlir4j.ir.definition.As;
import org.mlir4j.linalg.script.Patterns.DescriptorOp;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** The ops that name the sets of {@link VectorLowerings}. */
public final class VectorPatterns {
  private VectorPatterns() {}

  /** Lowers contractions. */
  @Op("transform.apply_patterns.vector.lower_contraction")
  @Format("(`lowering_strategy` `=` $lowering_strategy^)? attr-dict")
  public abstract static class ApplyLowerContractionPatternsOp extends DescriptorOp {
    @Property(name = "lowering_strategy", byDefault = "2 : i32")
    public abstract ContractionStrategy loweringStrategy();

    @Override
    public PatternSet patterns() {
      return VectorLowerings.contractions(loweringStrategy());
    }
  }

  /** Forms contractions from sums of products. */
  @Op("transform.apply_patterns.vector.reduction_to_contract")
  public abstract static class ApplyVectorReductionToContractPatternsOp extends DescriptorOp {
    @Override
    public PatternSet patterns() {
      return VectorLowerings.reductionsToContractions();
    }
  }

  /** Gives transfers the masks around them. */
  @Op("transform.apply_patterns.vector.lower_masked_transfers")
  public abstract static class ApplyLowerMaskedTransfersPatternsOp extends DescriptorOp {
    @Override
    public PatternSet patterns() {
      return VectorLowerings.maskedAccesses();
    }
  }

  /** Takes permutations and broadcasts out of transfers. */
  @Op("transform.apply_patterns.vector.transfer_permutation_patterns")
  public abstract static class ApplyTransferPermutationPatternsOp extends DescriptorOp {
    @Override
    public PatternSet patterns() {
      return VectorLowerings.transferMaps();
    }
  }

  /** Lowers outer products. */
  @Op("transform.apply_patterns.vector.lower_outerproduct")
  public abstract static class ApplyLowerOuterProductPatternsOp extends DescriptorOp {
    @Override
    public PatternSet patterns() {
      return VectorLowerings.outerProducts();
    }
  }

  /** Lowers reductions along several dimensions. */
  @Op("transform.apply_patterns.vector.lower_multi_reduction")
  @Format("(`lowering_strategy` `=` $lowering_strategy^)? attr-dict")
  public abstract static class ApplyLowerMultiReductionPatternsOp extends DescriptorOp {
    @Property(name = "lowering_strategy", byDefault = "0 : i32")
    public abstract ReductionStrategy loweringStrategy();

    @Override
    public PatternSet patterns() {
      return VectorLowerings.multiReductions(loweringStrategy());
    }
  }

  /** Lowers transposes. */
  @Op("transform.apply_patterns.vector.lower_transpose")
  @Format(
      "oilist(`lowering_strategy` `=` $lowering_strategy | `avx2_lowering_strategy` `=` $avx2_lowering_strategy) attr-dict")
  public abstract static class ApplyLowerTransposePatternsOp extends DescriptorOp {
    @Property(name = "lowering_strategy", byDefault = "0 : i32")
    public abstract TransposeStrategy loweringStrategy();

    @Property(value = As.Bool.class, name = "avx2_lowering_strategy", byDefault = "false")
    public abstract boolean avx2LoweringStrategy();

    @Override
    public PatternSet patterns() {
      return VectorLowerings.transposes(loweringStrategy());
    }
  }

  /** Lowers shape casts. */
  @Op("transform.apply_patterns.vector.lower_shape_cast")
  public abstract static class ApplyLowerShapeCastPatternsOp extends DescriptorOp {
    @Override
    public PatternSet patterns() {
      return VectorLowerings.shapeCasts();
    }
  }

  /** Lowers transfers up to a rank to loads and stores. */
  @Op("transform.apply_patterns.vector.lower_transfer")
  @Format("(`max_transfer_rank` `=` $max_transfer_rank^)? attr-dict")
  public abstract static class ApplyLowerTransferPatternsOp extends DescriptorOp {
    @Property(name = "max_transfer_rank", byDefault = "1")
    public abstract long maxTransferRank();

    @Override
    public PatternSet patterns() {
      return VectorLowerings.transfers(Math.clamp(maxTransferRank(), 0, Integer.MAX_VALUE));
    }
  }
}
