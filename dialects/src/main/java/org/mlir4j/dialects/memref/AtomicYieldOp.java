package org.mlir4j.dialects.memref;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a {@link GenericAtomicRMWOp} with the new element. */
@Op(value = "memref.atomic_yield", parents = "memref.generic_atomic_rmw")
@Format("$result attr-dict `:` type($result)")
public abstract class AtomicYieldOp extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract Value result();

  @Override
  protected void verifySelf() {
    Type element = parentRegion().owner().resultAt(0).type();
    if (result().type() != element) {
      throw error("it gives %s, but the element has type %s", result().type(), element);
    }
  }
}
