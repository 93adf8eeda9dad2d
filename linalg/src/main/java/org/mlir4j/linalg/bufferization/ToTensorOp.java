package org.mlir4j.linalg.bufferization;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The elements that a buffer holds now. */
@Op("bufferization.to_tensor")
@Format(
    "$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer) `to` type($result)")
public abstract class ToTensorOp extends Operation {
  @Operand(value = BaseMemRefType.class, effects = Effect.READ)
  public abstract Value buffer();

  /** No other tensor is made from this buffer or one that overlaps it. */
  @Property
  public abstract boolean restrict();

  /** Ops on the tensor may write the buffer. */
  @Property
  public abstract boolean writable();

  @Result(TensorType.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    Bufferization.verifyHolds(this, buffer(), result());
  }

  /** to_tensor(to_buffer(t)) → t, with nothing in between */
  @Fold
  @Nullable Value cancel() {
    return buffer().definingOp() instanceof ToBufferOp made
            && made.nextOp() == this
            && made.tensor().type() == result().type()
        ? made.tensor()
        : null;
  }

  /** tensor.dim(to_tensor(m), i) → memref.dim(m, i) */
  @Canonicalize
  static @Nullable Value measureBuffer(org.mlir4j.dialects.tensor.DimOp dim, Rewriter rewriter) {
    return dim.source().definingOp() instanceof ToTensorOp made
        ? MemRef.dim(rewriter, made.buffer(), dim.index())
        : null;
  }
}
