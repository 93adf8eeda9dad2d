package org.mlir4j.jvm.analysis;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.LoadOp;
import org.mlir4j.llvm.StoreOp;
import org.mlir4j.llvm.attribute.AtomicOrdering;

/**
 * An llvm load or store that is neither volatile nor atomic.
 *
 * @param data what is loaded or stored
 */
public record PlainAccess(Value address, Value data) {
  /** Null for any other op. */
  public static @Nullable PlainAccess of(Operation op) {
    if (op instanceof LoadOp load
        && !load.isVolatile()
        && load.ordering() == AtomicOrdering.NOT_ATOMIC) {
      return new PlainAccess(load.address(), load.result());
    }
    return op instanceof StoreOp store
            && !store.isVolatile()
            && store.ordering() == AtomicOrdering.NOT_ATOMIC
        ? new PlainAccess(store.address(), store.value())
        : null;
  }
}
