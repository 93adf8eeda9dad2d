package org.mlir4j.dialects.func.transform;

import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.inline.Inlining;
import org.mlir4j.schema.Attach;

/** Functions and calls are inlined unless they say {@code no_inline}. */
@Attach({FuncOp.class, CallOp.class})
public record FuncInlining(Operation op) implements Inlining {
  @Override
  public boolean allowsCallInlining() {
    return op.attribute("no_inline") == null;
  }
}
