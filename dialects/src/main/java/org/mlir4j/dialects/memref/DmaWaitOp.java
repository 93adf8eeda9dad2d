package org.mlir4j.dialects.memref;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Waits until the transfer with a tag has ended. */
@Op("memref.dma_wait")
@Format("$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)")
public abstract class DmaWaitOp extends Operation {
  @Operand(MemRefType.class)
  public abstract Value tagMemRef();

  @Operand(Is.Index.class)
  public abstract OperandRange tagIndices();

  @Operand(Is.Index.class)
  public abstract Value numElements();

  @Override
  protected void verifySelf() {
    MemRef.verifyIndexCount(this, tagMemRef(), tagIndices().size());
  }

  /** dma_wait(cast(x)) → dma_wait(x) */
  @Fold
  boolean skipCast() {
    return CastOp.skip(useAt(0));
  }
}
