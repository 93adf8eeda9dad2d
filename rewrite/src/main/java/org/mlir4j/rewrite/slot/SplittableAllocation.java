package org.mlir4j.rewrite.slot;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.trait.Trait;

/**
 * The op allocates an aggregate that {@link Sroa} may split into numbered parts. It is then erased.
 */
public interface SplittableAllocation extends Trait {
  /** The slot, or null if this allocation is not to be split. */
  @Nullable MemorySlot splittableSlot();

  /** Builds the allocation of one part. */
  MemorySlot allocatePart(MemorySlot slot, long part, Builder builder);
}
