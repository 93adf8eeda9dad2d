package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Fills a constant number of bytes, and never calls a library to do so. */
@Op("llvm.intr.memset.inline")
public abstract class MemsetInlineOp extends BulkFillOp {
  @Override
  public Intrinsic intrinsic() {
    return plain().onArguments(0, 2).withImmediates(2, "len", "isVolatile");
  }

  @Property(name = "len")
  public abstract IntegerAttr length();
}
