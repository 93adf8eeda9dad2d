package org.mlir4j.rewrite.slot;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Trait;

/** The op allocates a slot that {@link Mem2Reg} may turn into values. It is then erased. */
public interface PromotableAllocation extends Trait {
  /** The slot, or null if this allocation is not of one value. */
  @Nullable MemorySlot promotableSlot();

  /** Builds what a load gives before any store. */
  Value initialValue(MemorySlot slot, Builder builder);

  /** A new block argument holds the slot's content. The builder is at the start of its block. */
  default void mergedInto(MemorySlot slot, BlockArgument argument, Builder builder) {}
}
