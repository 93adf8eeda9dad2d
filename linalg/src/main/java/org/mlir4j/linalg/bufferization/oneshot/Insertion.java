package org.mlir4j.linalg.bufferization.oneshot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Trait;

/**
 * The op overwrites a part of one tensor with another, which costs nothing if that one was computed
 * in that very part.
 */
public interface Insertion extends Trait {
  /** The operand that is inserted. */
  default Use inserted() {
    return op().useAt(0);
  }

  /** The operand that is inserted into. */
  default Use target() {
    return op().useAt(1);
  }

  /** Whether a value is the part of the target that the op overwrites. */
  boolean isOverwrittenPart(Value value);

  /** The values that {@link #overwrittenPart} uses. */
  default List<Value> partOperands() {
    return op().allOperands().subList(1, op().operandCount());
  }

  /** Makes the part of the target that the op overwrites, if it can. */
  @Nullable Value overwrittenPart(Builder builder);
}
