package org.mlir4j.ir.trait;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Region;

/** The op can be called. */
public interface Callable extends Trait {
  /** The region that runs, or null if it is defined elsewhere. */
  @Nullable Region callableRegion();
}
