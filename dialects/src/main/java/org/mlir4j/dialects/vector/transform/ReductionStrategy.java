package org.mlir4j.dialects.vector.transform;

/** Where a {@code multi_reduction} puts its reduced dimensions before it is taken apart. */
public enum ReductionStrategy {
  /** Outermost, so that rows are combined lane by lane. */
  INNER_PARALLEL,
  /** Innermost, so that each row gets a reduction. */
  INNER_REDUCTION
}
