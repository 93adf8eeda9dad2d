package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Orders the accesses before it with those after it. */
@Op("llvm.fence")
@Format("(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict")
public abstract class FenceOp extends Operation {

  @Property
  public abstract AtomicOrdering ordering();

  @Property
  public abstract @Nullable String syncscope();

  @Override
  protected void verifySelf() {
    if (!ordering().synchronizes()) {
      throw error(
          "its ordering must be acquire, release, acq_rel or seq_cst, not %s",
          ordering().keyword());
    }
  }
}
