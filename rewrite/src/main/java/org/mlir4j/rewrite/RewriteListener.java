package org.mlir4j.rewrite;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/** Is told of everything that a {@link Rewriter} does. */
public interface RewriteListener {
  /** The listener that ignores it all. */
  RewriteListener NONE = new RewriteListener() {};

  /** An op was made, or moved to where it now is. */
  default void inserted(Operation op) {}

  /** An op's operands, successors, attributes or regions changed. */
  default void modified(Operation op) {}

  /** An op is about to be replaced by these values. */
  default void replacing(Operation op, List<? extends Value> replacements) {}

  /** An op is about to be erased. The ops inside it come first. */
  default void erasing(Operation op) {}

  /** A pattern rewrote an op, which may be gone. */
  default void applied(Pattern pattern, Operation op) {}

  /** A pattern left an op alone, with a reason if it gave one. */
  default void declined(Pattern pattern, Operation op, @Nullable String reason) {}
}
