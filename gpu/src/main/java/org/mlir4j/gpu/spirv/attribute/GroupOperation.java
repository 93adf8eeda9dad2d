/** Which invocations' values each invocation gets combined. */
@Enumeration(attribute = "spirv.group_operation", verbatim = true, width = 32)
public enum GroupOperation {
@Needs("GroupNonUniformArithmetic|GroupNonUniformBallot|Kernel") Reduce,
@Needs("GroupNonUniformArithmetic|GroupNonUniformBallot|Kernel") InclusiveScan,
@Needs("GroupNonUniformArithmetic|GroupNonUniformBallot|Kernel") ExclusiveScan,
@Needs("1.3 GroupNonUniformClustered") ClusteredReduce,
@Case(6) @Needs("+GroupNonUniformPartitionedNV") PartitionedReduceNV,
@Needs("+GroupNonUniformPartitionedNV") PartitionedInclusiveScanNV,
@Needs("+GroupNonUniformPartitionedNV") PartitionedExclusiveScanNV
}
