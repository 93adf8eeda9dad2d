package org.mlir4j.rewrite.slot;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Trait;

/** The op loads from or stores to a slot, and a value can stand in for that. It is then erased. */
public interface SlotAccess extends Trait {
  /** Whether this use of the slot's pointer is an access that values can express. */
  boolean canPromote(MemorySlot slot, Use use);

  /** Whether the op needs the slot's content: it loads, or it stores only a part. */
  boolean reads(MemorySlot slot);

  /** Whether the op changes the slot's content. */
  boolean writes(MemorySlot slot);

  /**
   * Does the op's work on a value, with the builder after the op.
   *
   * @param content gives what the slot holds before the op; only for an op that {@link #reads}
   * @return what the slot holds after an op that {@link #writes}, of the slot's type; otherwise
   *     null
   */
  @Nullable Value promote(MemorySlot slot, Supplier<Value> content, Builder builder);
}
