package org.mlir4j.dialects.scf;

import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Trait;

/** The op stands in an {@link InParallelOp}, and writes one iteration's part of a shared output. */
public interface ParallelCombining extends Trait {
  /** The shared output. */
  Value destination();

  /** Builds the same update, in sequence, of a tensor, and returns the updated tensor. */
  Value applyTo(Builder builder, Value tensor);
}
