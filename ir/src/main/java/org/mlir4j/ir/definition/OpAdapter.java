package org.mlir4j.ir.definition;

import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Attach;

/** Gives an op an interface that its class does not implement. {@link Attach} declares one. */
@FunctionalInterface
public interface OpAdapter {
  /** An implementation of the interface for this op. */
  Object adapt(Operation op);
}
