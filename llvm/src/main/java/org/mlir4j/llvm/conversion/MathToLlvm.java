package org.mlir4j.llvm.conversion;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Lowers the math ops that LLVM has intrinsics for. */
@PassDef("convert-math-to-llvm")
public record MathToLlvm(
    @Option(
            value = "Compute log1p(x) as log(1 + x), which is inexact near zero",
            byDefault = "true",
            name = "approximate-log1p")
        boolean approximateLog1p)
    implements LlvmLowering {
  @Override
  public boolean removes(Operation op) {
    return new MathPatterns(op).lowers(op)
        && (approximateLog1p || !op.opName().equals("math.log1p"));
  }

  @Override
  public void run(Operation op, PassContext context) {
    ToLlvm.run(op, context, 0, lowering -> MathPatterns.add(lowering, approximateLog1p));
  }
}
