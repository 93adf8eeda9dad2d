package org.mlir4j.rewrite.slot;

import java.util.function.Consumer;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.trait.Trait;

/** The op can tell that it touches nothing outside a slot. */
public interface ContainedAccess extends Trait {
  /**
   * Whether this use of the slot's pointer stays inside it, provided that users of the derived
   * slots do.
   */
  boolean staysInside(MemorySlot slot, Use use, Consumer<MemorySlot> derived);
}
