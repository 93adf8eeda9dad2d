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
  /** As {@link #SHUFFLE1D}, except that a 16x16 matrix goes through shuffles of its rows. */
  @Case(keyword = "shuffle_16x16")
  SHUFFLE16X16
}
