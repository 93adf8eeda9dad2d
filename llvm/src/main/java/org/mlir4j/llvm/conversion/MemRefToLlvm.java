package org.mlir4j.llvm.conversion;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Lowers memref ops to llvm ops on descriptors. Subviews and reshapes by groups need
 * expand-strided-metadata first.
 */
@PassDef(value = "finalize-memref-to-llvm", on = "builtin.module")
public record MemRefToLlvm(
    @Option("Allocate with aligned_alloc in place of malloc") boolean useAlignedAlloc,
    @Option("The bits of an index; 0 takes them from the data layout") int indexBitwidth,
    @Option("Allocate and free with functions whose names start with _mlir_memref_to_llvm_")
        boolean useGenericFunctions)
    implements LlvmLowering {
  @Override
  public boolean removes(Operation op) {
    return new MemRefPatterns(op).lowers(op);
  }

  @Override
  public void run(Operation op, PassContext context) {
    ToLlvm.run(
        op,
        context,
        indexBitwidth,
        lowering -> MemRefPatterns.add(lowering, useAlignedAlloc, useGenericFunctions));
  }
}
