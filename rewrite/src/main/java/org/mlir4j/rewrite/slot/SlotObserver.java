package org.mlir4j.rewrite.slot;

import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Trait;

/**
 * The op uses a slot's pointer and can do without it, like a cast, a lifetime marker or debug
 * information.
 */
public interface SlotObserver extends Trait {
  /** Whether the op can give up this use. The uses of its results must then be given up too. */
  default boolean canDrop(Use use) {
    return true;
  }

  /** Gives up the use, with the builder after the op. Returns whether the op is to be erased. */
  default boolean drop(Use use, Builder builder) {
    return true;
  }

  /** A store gives the slot this content. The builder is after that store. */
  default void stored(Value content, Builder builder) {}
}
