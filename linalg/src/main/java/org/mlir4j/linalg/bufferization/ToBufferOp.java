package org.mlir4j.linalg.bufferization;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.DimOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.tensor.CastOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The buffer that holds a tensor. */
@Op("bufferization.to_buffer")
@Format("$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)")
public abstract class ToBufferOp extends Operation implements Pure {
  private static final long ALIGNMENT = 64;

  @Operand(TensorType.class)
  public abstract Value tensor();

  /** The buffer is never written. */
  @Property(name = "read_only")
  public abstract boolean readOnly();

  @Result(BaseMemRefType.class)
  public abstract Value buffer();

  @Override
  protected void verifySelf() {
    Bufferization.verifyHolds(this, buffer(), tensor());
  }

  /** to_buffer(to_tensor(m)) → m */
  @Fold
  @Nullable Value cancel() {
    return tensor().definingOp() instanceof ToTensorOp made
            && made.buffer().type() == buffer().type()
        ? made.buffer()
        : null;
  }

  /** to_buffer(to_tensor(m)) → cast(m), or a copy of m if its layout may not fit */
  @Canonicalize
  @Nullable Value convert(Rewriter rewriter) {
    return originalBuffer(rewriter, ALIGNMENT);
  }

  /** The buffer that the tensor was made from, as one of this op's type, if there is one. */
  public final @Nullable Value originalBuffer(Builder builder, long alignment) {
    if (!(tensor().definingOp() instanceof ToTensorOp made)
        || ((BaseMemRefType) made.buffer().type()).memorySpace()
            != ((BaseMemRefType) buffer().type()).memorySpace()) {
      return null;
    }
    return buffer().type() instanceof MemRefType ranked
        ? Bufferization.castOrCopy(builder, ranked, made.buffer(), alignment)
        : made.buffer();
  }

  /** to_buffer(cast(t)) → cast(to_buffer(t)) */
  @Canonicalize
  @Nullable Value skipCast(Rewriter rewriter) {
    if (!(tensor().definingOp() instanceof CastOp cast
        && cast.source().type() instanceof RankedTensorType from
        && buffer().type() instanceof MemRefType to)) {
      return null;
    }
    MemRefType exact = to.withShape(from.shape());
    return org.mlir4j.dialects.memref.CastOp.isValid(exact, to)
        ? MemRef.cast(
            rewriter,
            to,
            rewriter.insert(copyWith(List.of(cast.source()), List.of(exact))).resultAt(0))
        : null;
  }

  /**
   * load(to_buffer(t), i) → extract(t, i), for all loads at once, if the buffer is never written
   */
  @Canonicalize
  boolean readTensor(Rewriter rewriter) {
    if (!readOnly() && !isOnlyLoaded()) {
      return false;
    }
    boolean changed = false;
    for (Operation user : buffer().users()) {
      if (user instanceof LoadOp load) {
        rewriter.insertBefore(load).locateAt(load);
        changed = rewriter.replace(load, Tensor.extract(rewriter, tensor(), load.indices()));
      }
    }
    return changed;
  }

  private boolean isOnlyLoaded() {
    for (Use use = buffer().firstUse(); use != null; use = use.next()) {
      if (!(use.owner() instanceof LoadOp || use.owner() instanceof DimOp)) {
        return false;
      }
    }
    return true;
  }

  /** memref.dim(to_buffer(t), i) → tensor.dim(t, i) */
  @Canonicalize
  static @Nullable Value measureTensor(DimOp dim, Rewriter rewriter) {
    return dim.source().definingOp() instanceof ToBufferOp made
        ? Tensor.dim(rewriter, made.tensor(), dim.index())
        : null;
  }
}
