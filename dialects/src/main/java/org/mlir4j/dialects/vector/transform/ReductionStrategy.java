package org.mlir4j.dialects.vector.transform;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Where a {@code multi_reduction} puts its reduced dimensions before it is taken apart. */
@Enumeration(width = 32)
public enum ReductionStrategy {
  /** Outermost, so that rows are combined lane by lane. */
  @Case(keyword = "innerparallel")
  INNER_PARALLEL,
  /** Innermost, so that each row gets a reduction. */
  @Case(keyword = "innerreduction")
  INNER_REDUCTION
}
