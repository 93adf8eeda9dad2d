package org.mlir4j.llvm.conversion;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Lowers arith ops to llvm ops. */
@PassDef("convert-arith-to-llvm")
public record ArithToLlvm(
    @Option("The bits of an index; 0 takes them from the data layout") int indexBitwidth)
    implements LlvmLowering {
  @Override
  public boolean removes(Operation op) {
    return op.definition().dialectName().equals("arith") && new ArithPatterns(op).lowers(op);
  }

  @Override
  public void run(Operation op, PassContext context) {
    ToLlvm.run(op, context, indexBitwidth, new ArithPatterns(op)::addPatterns);
  }
}
