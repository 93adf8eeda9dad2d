package org.mlir4j.dialects.vector.transform;

import org.mlir4j.schema.Enumeration;

/**
 * What a contraction becomes. One that does not fit the strategy is first cut into smaller ones.
 */
@Enumeration(width = 32)
public enum ContractionStrategy {
  /** A product and a reduction for each element of the result. */
  DOT,
  /** As {@link #DOT}, except that lowering to llvm makes a matrix product one intrinsic. */
  LLVMINTR,
  /** An outer product for each step of the reduction. */
  OUTERPRODUCT,
  /** Arithmetic on whole vectors, once each reduction has one step. */
  PARALLELARITH
}
