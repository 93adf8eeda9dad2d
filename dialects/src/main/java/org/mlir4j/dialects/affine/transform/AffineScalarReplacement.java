package org.mlir4j.dialects.affine.transform;

import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.ir.Operation;
import org.mlir4j.schema.PassDef;

/**
 * Forwards affine stores to loads, and removes repeated loads, overwritten stores and buffers that
 * this leaves unread.
 */
@PassDef(value = "affine-scalrep", on = "func.func")
public record AffineScalarReplacement() implements MemoryPass {
  @Override
  public boolean transform(Operation op, Dependences dependences) {
    return ScalarReplacement.replaceInside(op, dependences);
  }
}
