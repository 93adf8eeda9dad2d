package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Copies a constant number of bytes, and never calls a library to do so. */
@Op("llvm.intr.memcpy.inline")
public abstract class MemcpyInlineOp extends BulkCopyOp {
  @Override
  public Intrinsic intrinsic() {
    return plain().onArguments(0, 1, 2).withImmediates(2, "len", "isVolatile");
  }

  @Property(name = "len")
  public abstract IntegerAttr length();
}
