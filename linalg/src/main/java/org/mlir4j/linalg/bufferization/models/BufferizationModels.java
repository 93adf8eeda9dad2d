package org.mlir4j.linalg.bufferization.models;

import java.util.Collections;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.bufferization.AllocTensorOp;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.linalg.bufferization.DeallocTensorOp;
import org.mlir4j.linalg.bufferization.MaterializeInDestinationOp;
import org.mlir4j.linalg.bufferization.ToBufferOp;
import org.mlir4j.linalg.bufferization.ToTensorOp;
import org.mlir4j.linalg.bufferization.oneshot.BufferRewriter;
import org.mlir4j.linalg.bufferization.oneshot.BufferTypes;
import org.mlir4j.linalg.bufferization.oneshot.Bufferizable;
import org.mlir4j.linalg.bufferization.oneshot.Insertion;
import org.mlir4j.linalg.bufferization.oneshot.TensorFlow;
import org.mlir4j.schema.Attach;

/** The ops of the bufferization dialect on memrefs. */
public final class BufferizationModels {
  private BufferizationModels() {}

  /** alloc_tensor → alloc, and a copy */
  @Attach
  public record Alloc(AllocTensorOp op) implements Bufferizable {
    @Override
    public boolean leavesUnspecified() {
      return op.copy() == null;
    }

    @Override
    public @Nullable BaseMemRefType bufferType(Value own, BufferRewriter rewriter) {
      Value copy = op.copy();
      if (op.memorySpace() != null) {
        return BufferTypes.rowMajor(own.type(), op.memorySpace());
      }
      return copy == null ? rewriter.newType(own) : rewriter.newTypeBeside(own, copy);
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      Value copy = op.copy();
      Type type = rewriter.typeOf(op.result());
      if (!op.isUsed()) {
        op.erase();
      } else {
        rewriter.replace(
            op,
            copy == null
                ? rewriter.allocate(type, op.dynamicSizes())
                : rewriter.copy(type, rewriter.buffer(copy)));
      }
    }
  }

  /** dealloc_tensor → dealloc */
  @Attach
  public record Dealloc(DeallocTensorOp op) implements Bufferizable {
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      return false;
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      MemRef.dealloc(rewriter, rewriter.buffer(op.tensor()));
      op.erase();
    }
  }

  /** to_tensor stays for as long as an op needs the tensor. */
  @Attach
  public record ToTensor(ToTensorOp op) implements Bufferizable {
    /** Without {@code restrict}, the tensor is a copy. */
    @Override
    public boolean isWritable(Value own, TensorFlow flow) {
      return op.writable() || !op.restrict();
    }

    @Override
    public BaseMemRefType bufferType(Value own, BufferRewriter rewriter) {
      return (BaseMemRefType) op.buffer().type();
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {}
  }

  /** to_buffer cancels against the to_tensor that its operand becomes. */
  @Attach
  public record ToBuffer(ToBufferOp op) implements Bufferizable {
    @Override
    public boolean writes(Use operand, TensorFlow flow) {
      return !op.readOnly();
    }

    @Override
    public boolean exposes(Use operand) {
      return true;
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {}
  }

  /** materialize_in_destination → copy */
  @Attach
  public record Materialize(MaterializeInDestinationOp op) implements Bufferizable, Insertion {
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      return operand == inserted();
    }

    @Override
    public boolean mustStayInPlace(Use operand) {
      return true;
    }

    @Override
    public boolean isElementwise(Use read, Use written) {
      return true;
    }

    @Override
    public boolean isOverwrittenPart(Value value) {
      return value == op.dest();
    }

    @Override
    public @Nullable Value overwrittenPart(Builder builder) {
      if (!(op.dest().type() instanceof BaseMemRefType buffer)) {
        return op.dest();
      }
      if (!op.restrict() || !buffer.hasRank()) {
        return null;
      }
      // Only one op may make a tensor of the buffer.
      op.setRestrict(false);
      return Bufferization.toTensor(
          builder,
          RankedTensorType.get(buffer.elementType(), buffer.shape()),
          op.dest(),
          true,
          true);
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      Value target = rewriter.buffer(op.dest());
      MemRef.copy(rewriter, rewriter.buffer(op.source()), target);
      rewriter.replace(op, Collections.nCopies(op.resultCount(), target));
    }
  }
}
