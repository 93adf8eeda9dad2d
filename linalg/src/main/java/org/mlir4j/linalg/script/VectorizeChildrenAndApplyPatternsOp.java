package org.mlir4j.linalg.script;

import org.mlir4j.dialects.vector.transform.VectorLowerings;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.vectorization.VectorOptions;
import org.mlir4j.linalg.vectorization.Vectorization;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Vectorizes the structured ops inside each isolated op, and tidies the result. */
@Op("transform.structured.vectorize_children_and_apply_patterns")
public abstract class VectorizeChildrenAndApplyPatternsOp extends RewritingOp
    implements Applicable {
  @Property(name = "fold_type_extensions_into_contract")
  public abstract boolean foldTypeExtensionsIntoContract();

  @Property(name = "vectorize_padding")
  public abstract boolean vectorizePadding();

  @Property(name = "vectorize_nd_extract")
  public abstract boolean vectorizeNdExtract();

  @Property(name = "flatten_1d_depthwise_conv")
  public abstract boolean flatten1dDepthwiseConv();

  @Property(name = "disable_multi_reduction_to_contract_patterns")
  public abstract boolean disableMultiReductionToContractPatterns();

  @Property(name = "disable_transfer_permutation_map_lowering_patterns")
  public abstract boolean disableTransferPermutationMapLoweringPatterns();

  @Result(HandleType.OpHandle.class)
  public abstract Value transformed();

  @Override
  public void apply(Application run) {
    PatternSet patterns =
        Vectorization.patterns(
            VectorOptions.DEFAULT
                .with(VectorOptions.Choice.EXTRACT_ANY_RANK, vectorizeNdExtract())
                .with(VectorOptions.Choice.FLATTEN_DEPTHWISE, flatten1dDepthwiseConv()));
    if (!disableTransferPermutationMapLoweringPatterns()) {
      patterns.addAll(VectorLowerings.transferMaps());
    }
    if (!disableMultiReductionToContractPatterns()) {
      patterns.addAll(VectorLowerings.reductionsToContractions());
    }
    if (foldTypeExtensionsIntoContract()) {
      patterns.addAll(Vectorization.wideningContractions());
    }
    if (vectorizePadding()) {
      patterns.addAll(Vectorization.padPatterns());
    }
    run.forEach(
        target(),
        Operation.class,
        op -> {
          if (!op.definition().isIsolated()) {
            throw error("its target must be isolated from above, as a function is")
                .note(op.location(), "this is the target");
          }

          if (!new GreedyDriver(patterns).listen(run.listener()).run(op).converged()) {
            throw error("its patterns do not come to an end");
          }
          run.add(transformed(), op);
        });
  }
}
