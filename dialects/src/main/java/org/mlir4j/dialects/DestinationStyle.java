package org.mlir4j.dialects;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Trait;

/** Each result of the op is an updated copy of one of its operands, and so has that one's shape. */
public interface DestinationStyle extends Trait {
  /** The operand that a result is an updated copy of. */
  Value initOf(int result);
}
