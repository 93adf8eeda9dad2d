package org.mlir4j.dialects.func.transform;

import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.rewrite.inline.InlinedReturn;
import org.mlir4j.schema.Attach;

/** return x → br ^continuation(x) */
@Attach
public record ReturnInlining(ReturnOp op) implements InlinedReturn {
  @Override
  public void branchTo(Builder builder, Block continuation) {
    Cf.br(builder, continuation, op.operands());
  }
}
