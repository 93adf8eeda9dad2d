package org.mlir4j.llvm.conversion;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Lowers branches, with the arguments of their targets, and assertions to llvm ops. */
@PassDef(value = "convert-cf-to-llvm", on = "builtin.module")
public record CfToLlvm(
    @Option("The bits of an index; 0 takes them from the data layout") int indexBitwidth)
    implements LlvmLowering {
  @Override
  public boolean removes(Operation op) {
    return op.definition().dialectName().equals("cf");
  }

  @Override
  public void run(Operation op, PassContext context) {
    ToLlvm.run(
        op,
        context,
        indexBitwidth,
        lowering -> {
          new CfPatterns(op).addPatterns(lowering);
          lowering.conversion().fold(false);
        });
  }
}
