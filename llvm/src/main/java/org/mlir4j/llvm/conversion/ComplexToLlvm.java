package org.mlir4j.llvm.conversion;

import org.mlir4j.dialects.math.transform.ComplexToStandard.ComplexRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Lowers complex numbers to pairs, with their sums, products, quotients and absolute values. */
@PassDef("convert-complex-to-llvm")
public record ComplexToLlvm(
    @Option(
            value =
                "How to divide: improved avoids overflow and handles infinities; basic and none do not",
            byDefault = "basic")
        ComplexRange complexRange)
    implements LlvmLowering {
  @Override
  public boolean removes(Operation op) {
    return new ComplexPatterns(op).lowers(op);
  }

  @Override
  public void run(Operation op, PassContext context) {
    ToLlvm.run(
        op,
        context,
        0,
        lowering -> ComplexPatterns.add(lowering, complexRange == ComplexRange.IMPROVED));
  }
}
