package org.mlir4j.gpu.nvvm.conversion;

import org.mlir4j.ir.Operation;
import org.mlir4j.llvm.conversion.ToLlvm;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Turns the nvvm ops that LLVM has no intrinsic for into inline assembly. */
@PassDef("convert-nvvm-to-llvm")
public record NvvmToLlvm() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    ToLlvm.run(op, context, 0, new InlineAssembly(op)::addPatterns);
  }
}
