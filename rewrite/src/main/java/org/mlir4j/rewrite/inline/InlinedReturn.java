package org.mlir4j.rewrite.inline;

import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.trait.Trait;

/** A return that can become a branch, so that a callee of several blocks can be inlined. */
public interface InlinedReturn extends Trait {
  /** Builds a branch that passes the returned values to the block after the call. */
  void branchTo(Builder builder, Block continuation);
}
