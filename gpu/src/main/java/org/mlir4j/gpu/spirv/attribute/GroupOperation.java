package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Which invocations' values each invocation gets combined. */
@Enumeration(attribute = "spirv.group_operation", specified = true, width = 32)
public enum GroupOperation {
  @Needs("GroupNonUniformArithmetic|GroupNonUniformBallot|Kernel")
  REDUCE,
  @Needs("GroupNonUniformArithmetic|GroupNonUniformBallot|Kernel")
  INCLUSIVE_SCAN,
  @Needs("GroupNonUniformArithmetic|GroupNonUniformBallot|Kernel")
  EXCLUSIVE_SCAN,
  @Needs("1.3 GroupNonUniformClustered")
  CLUSTERED_REDUCE,
  @Case(keyword = "PartitionedReduceNV", value = 6)
  @Needs("+GroupNonUniformPartitionedNV")
  PARTITIONED_REDUCE_NV,
  @Case(keyword = "PartitionedInclusiveScanNV")
  @Needs("+GroupNonUniformPartitionedNV")
  PARTITIONED_INCLUSIVE_SCAN_NV,
  @Case(keyword = "PartitionedExclusiveScanNV")
  @Needs("+GroupNonUniformPartitionedNV")
  PARTITIONED_EXCLUSIVE_SCAN_NV;

  @Override
  public String toString() {
    return GroupOperationCases.DEFINITION.keyword(this);
  }
}
