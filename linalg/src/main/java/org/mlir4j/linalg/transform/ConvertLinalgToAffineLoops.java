package org.mlir4j.linalg.transform;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Turns structured ops on memrefs into nests of affine.for, or of scf.for where a size is no
 * symbol.
 */
@PassDef("convert-linalg-to-affine-loops")
public record ConvertLinalgToAffineLoops() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    LoopNests.lowerAll(op, LoopNests.Kind.AFFINE, context);
  }
}
