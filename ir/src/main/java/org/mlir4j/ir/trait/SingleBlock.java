package org.mlir4j.ir.trait;

import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Verify;

/** Each of the op's regions has at most one block. */
public interface SingleBlock extends Trait {
  /** No region has two. */
  @Verify
  static void verify(Operation op) {
    for (int i = 0; i < op.regionCount(); i++) {
      if (!op.regionAt(i).isEmpty() && !op.regionAt(i).hasOneBlock()) {
        throw op.error("region %s can have only one block", i);
      }
    }
  }
}
