package org.mlir4j.linalg.bufferization.models;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.SoftmaxOp;
import org.mlir4j.linalg.Structured;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.bufferization.oneshot.Bufferizable;
import org.mlir4j.linalg.bufferization.oneshot.Insertion;
import org.mlir4j.linalg.bufferization.oneshot.TensorFlow;
import org.mlir4j.schema.Attach;

/** The ops of the linalg dialect, which all accept memrefs. */
public final class LinalgModels {
  private LinalgModels() {}

  /** A structured op writes its inits, and reads what its body uses. */
  @Attach(Structured.class)
  public record Nest(StructuredOp op) implements Bufferizable {
    /** An init of which only some elements are written keeps the others. */
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      return op.readsOperand(operand.index())
          || (writes(operand, flow) && !op.indexingMap(operand.index()).isProjectedPermutation());
    }

    @Override
    public @Nullable Value updatedResult(Use operand) {
      OperandRange inits = op.inits();
      if (op.resultCount() != inits.size()) {
        throw op.error("its operands must be all tensors or all memrefs");
      }
      int init = operand.index() - inits.start();
      return init < 0 ? null : op.resultAt(init);
    }

    @Override
    public boolean isElementwise(Use read, Use written) {
      return op.isAllParallel()
          && op.indexingMap(read.index()).isIdentity()
          && op.indexingMap(written.index()).isIdentity();
    }
  }

  /** A copy overwrites all of its init. */
  @Attach
  public record Copy(org.mlir4j.linalg.CopyOp op) implements Insertion {
    @Override
    public boolean isOverwrittenPart(Value value) {
      return value == target().value();
    }

    @Override
    public Value overwrittenPart(Builder builder) {
      return target().value();
    }
  }

  /** A softmax overwrites its output. */
  @Attach
  public record Softmax(SoftmaxOp op) implements Bufferizable {
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      return operand.index() == 0;
    }
  }
}
