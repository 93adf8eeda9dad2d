package org.mlir4j.dialects.vector.transform;

/** What a transpose becomes. One that does not fit the strategy moves part by part. */
public enum TransposeStrategy {
  /** An extract and an insert for each part that moves. */
  ELTWISE,
  /** As {@link #ELTWISE}, except that lowering to llvm makes that of a matrix one intrinsic. */
  LLVMINTR,
  /** One shuffle of a flattened matrix. */
  SHUFFLE1D,
  /** The same as {@link #SHUFFLE1D}. */
  SHUFFLE16X16
}
