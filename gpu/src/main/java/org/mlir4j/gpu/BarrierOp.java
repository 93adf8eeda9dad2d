package org.mlir4j.gpu;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** Waits for all threads of the block, and makes what they wrote visible. */
@Op("gpu.barrier")
@Format("attr-dict")
public abstract class BarrierOp extends Operation {
  /** barrier; barrier → barrier */
  @Canonicalize
  boolean eraseRepeated(Rewriter rewriter) {
    return nextOp() instanceof BarrierOp && rewriter.erase(this);
  }
}
