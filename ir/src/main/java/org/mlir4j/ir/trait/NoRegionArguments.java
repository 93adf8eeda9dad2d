package org.mlir4j.ir.trait;

import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Verify;

/** The op's regions take no arguments. */
public interface NoRegionArguments extends Trait {
  /** No entry block has any. */
  @Verify
  static void verify(Operation op) {
    for (int i = 0; i < op.regionCount(); i++) {
      if (!op.regionAt(i).isEmpty() && op.regionAt(i).entry().argumentCount() > 0) {
        throw op.error("region %s cannot have arguments", i);
      }
    }
  }
}
