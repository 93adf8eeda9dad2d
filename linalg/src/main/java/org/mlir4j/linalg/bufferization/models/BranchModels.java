package org.mlir4j.linalg.bufferization.models;

import java.util.List;
import org.mlir4j.dialects.cf.BranchOp;
import org.mlir4j.dialects.cf.CondBranchOp;
import org.mlir4j.dialects.cf.SwitchOp;
import org.mlir4j.dialects.scf.ExecuteRegionOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.dialects.scf.IndexSwitchOp;
import org.mlir4j.dialects.scf.WhileOp;
import org.mlir4j.dialects.scf.YieldOp;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.bufferization.oneshot.Alias;
import org.mlir4j.linalg.bufferization.oneshot.BufferRewriter;
import org.mlir4j.linalg.bufferization.oneshot.Bufferizable;
import org.mlir4j.linalg.bufferization.oneshot.TensorFlow;
import org.mlir4j.linalg.shape.AssumingOp;
import org.mlir4j.linalg.shape.AssumingYieldOp;
import org.mlir4j.schema.Attach;

/** Ops that choose where control goes, and pass buffers along. */
public final class BranchModels {
  private BranchModels() {}

  /** The results are the buffers that a region yields. */
  @Attach({IfOp.class, IndexSwitchOp.class, ExecuteRegionOp.class, AssumingOp.class})
  public record Regions(Operation op) implements Bufferizable {
    @Override
    public void bufferize(BufferRewriter rewriter) {
      rewriter.retype(op);
    }
  }

  /** A yield passes buffers to the results of its op, or to the next trip of a loop. */
  @Attach({YieldOp.class, AssumingYieldOp.class})
  public record Yield(Operation op) implements Bufferizable {
    @Override
    public boolean mustStayInPlace(Use operand) {
      return true;
    }

    @Override
    public List<Alias> aliases(Use operand, TensorFlow flow) {
      return parent().has(LoopLike.class)
          ? List.of()
          : List.of(Alias.choice(parent().resultAt(operand.index())));
    }

    @Override
    public boolean needsCopy(Use operand, TensorFlow flow) {
      if (parent() instanceof ForOp loop) {
        return new LoopModels.For(loop).needsCopyOfYielded(operand, flow);
      }
      return parent() instanceof WhileOp loop
          && new LoopModels.While(loop).needsCopyOfYielded(operand, flow);
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      LoopModels.pass(
          rewriter,
          op.allOperands(),
          parent() instanceof WhileOp loop
              ? loop.before().entry().arguments()
              : parent().allResults());
    }

    private Operation parent() {
      return op.parentRegion().owner();
    }
  }

  /** A jump passes buffers to the arguments of blocks. */
  @Attach({BranchOp.class, CondBranchOp.class, SwitchOp.class})
  public record Jump(Operation op) implements Bufferizable {
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      return false;
    }

    @Override
    public List<Alias> aliases(Use operand, TensorFlow flow) {
      for (int i = 0; i < op.successorCount(); i++) {
        OperandRange passed = op.as(Branch.class).successorOperands(i);
        int position = operand.index() - passed.start();
        if (position >= 0 && position < passed.size()) {
          return List.of(Alias.choice(op.successorAt(i).argument(position)));
        }
      }
      return List.of();
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      for (int i = 0; i < op.successorCount(); i++) {
        List<Value> receivers = op.successorAt(i).arguments();
        // The blocks of an op that is not converted keep their tensors.
        if (receivers.stream().noneMatch(receiver -> receiver.type() instanceof TensorType)) {
          LoopModels.pass(rewriter, op.as(Branch.class).successorOperands(i), receivers);
        }
      }
    }
  }
}
