package org.mlir4j.gpu;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Result;

/** Work for the device that has no result but its token. */
public abstract class CommandOp extends AsyncOp {
  @Override
  @Result(Takes.Token.class)
  public abstract @Nullable Value asyncToken();
}
