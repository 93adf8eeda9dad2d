package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Value;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Operand;

/** Sets a run of bytes to one value. */
public abstract class BulkFillOp extends BulkWriteOp {
  @Operand(Takes.I8.class)
  public abstract Value value();

  @Override
  public Intrinsic intrinsic() {
    return plain().onArguments(0, 2).withImmediates(3, "isVolatile");
  }
}
