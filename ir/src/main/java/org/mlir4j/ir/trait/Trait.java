package org.mlir4j.ir.trait;

import org.mlir4j.ir.Operation;

/**
 * A fact that an op declares, or an interface it offers. Ask {@link Operation#has} or {@link
 * Operation#as} for it.
 */
public interface Trait {
  /** The op that this describes. */
  Operation op();
}
