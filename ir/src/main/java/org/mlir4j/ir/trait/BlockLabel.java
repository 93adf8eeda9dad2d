package org.mlir4j.ir.trait;

import org.mlir4j.ir.Builder;

/**
 * The op names its block, so that others can refer to it without a branch. It has no operands or
 * results. If control cannot reach the block, the label stays, with nothing but a dead end after
 * it.
 */
public interface BlockLabel extends Trait {
  /** Builds a terminator that has no operands and no successors. */
  void buildDeadEnd(Builder builder);
}
