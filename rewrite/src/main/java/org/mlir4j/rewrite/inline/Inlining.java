package org.mlir4j.rewrite.inline;

import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.schema.Attach;

/**
 * What an op says about inlining, beyond its dialect's {@link Dialect#allowsInlining}. An op
 * implements this, or has it {@link Attach attached}.
 */
public interface Inlining extends Trait {
  /** For a call or a callable: whether the one may be replaced by the body of the other at all. */
  default boolean allowsCallInlining() {
    return true;
  }

  /**
   * For an op at any depth in a callee: whether it keeps its meaning when the body moves into the
   * call's region.
   */
  default boolean mayBeInlinedInto(Region destination) {
    return true;
  }

  /**
   * For the op directly around a call: whether this body, given the call's arguments, may take the
   * call's place.
   */
  default boolean admitsInlined(Region body, Call call) {
    return true;
  }

  /**
   * For a callable: fits its body, which is about to take a call's place, to that call. The
   * arguments of the body's first block still stand for the call's.
   */
  default void adaptInlined(Region body, Call call) {}
}
