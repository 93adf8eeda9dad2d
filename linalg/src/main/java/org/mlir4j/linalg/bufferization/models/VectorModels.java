package org.mlir4j.linalg.bufferization.models;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.vector.GatherOp;
import org.mlir4j.dialects.vector.MaskOp;
import org.mlir4j.dialects.vector.ScatterOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.dialects.vector.YieldOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.bufferization.oneshot.Alias;
import org.mlir4j.linalg.bufferization.oneshot.BufferRewriter;
import org.mlir4j.linalg.bufferization.oneshot.Bufferizable;
import org.mlir4j.linalg.bufferization.oneshot.TensorFlow;
import org.mlir4j.schema.Attach;

/** The ops of the vector dialect, which all accept memrefs. */
public final class VectorModels {
  private VectorModels() {}

  /** These only read. */
  @Attach({TransferReadOp.class, GatherOp.class})
  public record Read(Operation op) implements Bufferizable {}

  /** A scatter updates its base. */
  @Attach
  public record Scatter(ScatterOp op) implements Bufferizable {
    @Override
    public @Nullable Value updatedResult(Use operand) {
      return operand.index() == 0 ? op.result() : null;
    }
  }

  /** A transfer needs the old elements unless it writes all. */
  @Attach
  public record Write(TransferWriteOp op) implements Bufferizable {
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      return op.mask() != null
          || op.parentOp() instanceof MaskOp
          || !op.permutationMap().isIdentity()
          || !op.baseType().hasStaticShape()
          || !Arrays.equals(op.baseType().shape(), op.vectorType().shape())
          || !op.indices().stream().allMatch(Value::isZero);
    }
  }

  /** A mask loses its tensor result once the op inside it has. */
  @Attach
  public record Mask(MaskOp op) implements Bufferizable {
    @Override
    public void bufferize(BufferRewriter rewriter) {}
  }

  /** mask { yield to_tensor(m) } → mask { }, and m */
  @Attach
  public record Yield(YieldOp op) implements Bufferizable {
    @Override
    public boolean mustStayInPlace(Use operand) {
      return true;
    }

    @Override
    public List<Alias> aliases(Use operand, TensorFlow flow) {
      return List.of(Alias.same(op.parentRegion().owner().resultAt(operand.index())));
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      Operation mask = op.parentRegion().owner();
      List<Value> results = rewriter.buffers(op.allOperands());
      op.setAllOperands(
          op.allOperands().stream()
              .filter(value -> !(value.type() instanceof TensorType))
              .toList());
      rewriter.insertBefore(mask);
      rewriter.rebuild(mask, mask.allOperands(), results);
    }
  }
}
