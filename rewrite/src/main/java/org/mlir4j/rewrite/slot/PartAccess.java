package org.mlir4j.rewrite.slot;

import java.util.Map;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.trait.Trait;

/** The op reaches known parts of an aggregate slot, and can be pointed at separate ones. */
public interface PartAccess extends Trait {
  /** What splitting a slot takes. */
  interface Needs {
    /** The part must be allocated. */
    void part(long part);

    /**
     * The op gives a pointer into a part, whose users must all be {@link ContainedAccess
     * contained}.
     */
    void contained(MemorySlot inner);
  }

  /** Whether this use of the slot's pointer can be redirected; if so, states what that needs. */
  boolean canRedirect(MemorySlot slot, Use use, Needs needs);

  /**
   * Uses the parts instead of the slot, with the builder after the op. Returns whether the op is to
   * be erased.
   */
  boolean redirect(MemorySlot slot, Map<Long, MemorySlot> parts, Builder builder);
}
