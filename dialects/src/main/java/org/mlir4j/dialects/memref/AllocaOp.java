package org.mlir4j.dialects.memref;

import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.schema.Op;

/** A new buffer that lives until the nearest {@link AutomaticAllocationScope} ends. */
@Op("memref.alloca")
public abstract class AllocaOp extends AllocLikeOp {
  @Override
  protected void verifySelf() {
    if (ancestorWith(AutomaticAllocationScope.class) == null) {
      throw error("it must stand in a function or another scope that frees it");
    }
    super.verifySelf();
  }
}
