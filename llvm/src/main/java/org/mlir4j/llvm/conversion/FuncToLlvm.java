package org.mlir4j.llvm.conversion;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Lowers functions, calls and returns to llvm ops. */
@PassDef(value = "convert-func-to-llvm", on = "builtin.module")
public record FuncToLlvm(
    @Option("Pass memrefs, which must have static shapes and layouts, as plain pointers")
        boolean useBarePtrMemrefCallConv,
    @Option("The bits of an index; 0 takes them from the data layout") int indexBitwidth)
    implements LlvmLowering {
  @Override
  public boolean removes(Operation op) {
    return op.definition().dialectName().equals("func");
  }

  @Override
  public void run(Operation op, PassContext context) {
    ToLlvm.run(
        op,
        context,
        indexBitwidth,
        lowering ->
            FuncPatterns.add(
                lowering,
                useBarePtrMemrefCallConv ? Convention.BARE_POINTERS : Convention.DESCRIPTORS));
  }
}
