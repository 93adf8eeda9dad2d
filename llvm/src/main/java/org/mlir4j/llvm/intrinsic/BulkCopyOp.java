package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Value;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Operand;

/** Copies a run of bytes. */
public abstract class BulkCopyOp extends BulkWriteOp {
  @Operand(value = PointerType.class, effects = Effect.READ)
  public abstract Value source();

  @Override
  public Intrinsic intrinsic() {
    return plain().onArguments(0, 1, 2).withImmediates(3, "isVolatile");
  }
}
