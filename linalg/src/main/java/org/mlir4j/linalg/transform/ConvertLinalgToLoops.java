package org.mlir4j.linalg.transform;

import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Turns structured ops on memrefs into nests of scf.for. */
@PassDef("convert-linalg-to-loops")
public record ConvertLinalgToLoops() implements Lowering {
  @Override
  public void run(Operation op, PassContext context) {
    LoopNests.lowerAll(op, LoopNests.Kind.SEQUENTIAL, context);
  }

  @Override
  public boolean removes(Operation op) {
    return LoopNests.lowers(op);
  }

  @Override
  public Set<String> produces() {
    return Set.of("affine", "arith", "memref", "scf");
  }
}
