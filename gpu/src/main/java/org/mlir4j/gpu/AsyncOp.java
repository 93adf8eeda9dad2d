package org.mlir4j.gpu;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Operand;

/** Work for the device. With a token as its result the host goes on at once; without, it waits. */
public abstract class AsyncOp extends Operation {
  @Operand(Takes.Token.class)
  public abstract OperandRange asyncDependencies();

  /** The token that stands for the end of this work, if the host does not wait. */
  public abstract @Nullable Value asyncToken();
}
