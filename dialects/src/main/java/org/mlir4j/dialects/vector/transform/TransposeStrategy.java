package org.mlir4j.dialects.vector.transform;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** What a transpose becomes. One that does not fit the strategy moves part by part. */
@Enumeration(width = 32)
public enum TransposeStrategy {
  /** An extract and an insert for each part that moves. */
  ELTWISE,
  /** As {@link #ELTWISE}, except that lowering to llvm makes that of a matrix one intrinsic. */
  LLVMINTR,
  /** One shuffle of a flattened matrix. */
  @Case(keyword = "shuffle_1d")
  SHUFFLE1D,
  /** The same as {@link #SHUFFLE1D}. */
  @Case(keyword = "shuffle_16x16")
  SHUFFLE16X16
}
