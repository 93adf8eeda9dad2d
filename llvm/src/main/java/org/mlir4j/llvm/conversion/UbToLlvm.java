package org.mlir4j.llvm.conversion;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Lowers poison values and unreachable ends to llvm ops. */
@PassDef("convert-ub-to-llvm")
public record UbToLlvm(
    @Option("The bits of an index; 0 takes them from the data layout") int indexBitwidth)
    implements LlvmLowering {
  @Override
  public boolean removes(Operation op) {
    return op.definition().dialectName().equals("ub");
  }

  @Override
  public void run(Operation op, PassContext context) {
    ToLlvm.run(op, context, indexBitwidth, new UbPatterns(op)::addPatterns);
  }
}
