package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Vectorizes the structured ops inside each isolated op, and tidies the result. */
@Op("transform.structured.vectorize_children_and_apply_patterns")
public abstract class VectorizeChildrenAndApplyPatternsOp extends RewritingOp {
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
}
