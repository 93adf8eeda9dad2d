package org.mlir4j.llvm.conversion;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Lowers index ops to llvm ops. */
@PassDef("convert-index-to-llvm")
public record IndexToLlvm(
    @Option("The bits of an index; 0 takes them from the data layout") int indexBitwidth)
    implements LlvmLowering {
  @Override
  public boolean removes(Operation op) {
    return op.definition().dialectName().equals("index");
  }

  @Override
  public void run(Operation op, PassContext context) {
    ToLlvm.run(op, context, indexBitwidth, new IndexPatterns(op)::addPatterns);
  }
}
