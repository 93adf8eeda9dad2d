package org.mlir4j.linalg;

import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.trait.Trait;

/** The op can say how large its ranked results are without being run. */
public interface ReifiesSizes extends Trait {
  /**
   * The size of a dynamic dimension of a result, from the op's operands alone. Ops that work it out
   * are made with the builder.
   */
  FoldResult resultSize(Builder builder, int result, int dimension);
}
