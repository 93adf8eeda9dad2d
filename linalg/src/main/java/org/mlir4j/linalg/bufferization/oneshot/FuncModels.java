package org.mlir4j.linalg.bufferization.oneshot;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.schema.Attach;

/** Functions, calls and returns on memrefs. */
public final class FuncModels {
  private FuncModels() {}

  /** A function may write its arguments' buffers, unless one says otherwise. */
  @Attach
  public record Definition(FuncOp op) implements Bufferizable {
    @Override
    public boolean isWritable(Value own, TensorFlow flow) {
      return flow.functions().boundaryOf(op).isWritable(((BlockArgument) own).index());
    }

    @Override
    public @Nullable BaseMemRefType bufferType(Value own, BufferRewriter rewriter) {
      return own.parentBlock().isEntry()
          ? (BaseMemRefType)
              rewriter
                  .functions()
                  .boundaryOf(op)
                  .signature()
                  .inputs()
                  .get(((BlockArgument) own).index())
          : rewriter.commonType(own);
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      rewriter.retype(op);
    }
  }

  /** A return hands buffers to the caller. */
  @Attach
  public record Return(ReturnOp op) implements Bufferizable {
    /**
     * The callers of a recursive function take each result for a writable buffer that no other
     * result has.
     */
    @Override
    public boolean needsCopy(Use operand, TensorFlow flow) {
      return flow.functions().boundaryOf(op.parentRegion().owner()).isRecursive()
          && (flow.isReadOnly(operand.value())
              || Boundary.firstAlias(op, operand.index(), flow) >= 0);
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      op.setAllOperands(
          rewriter.buffersOfTypes(
              op.allOperands(),
              rewriter.functions().boundaryOf(op.parentRegion().owner()).signature().results()));
    }
  }

  /** A call does what its callee was found to do. */
  @Attach
  public record Invocation(CallOp op) implements Bufferizable {
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      return flow.functions().calleeOf(op).reads(operand.index());
    }

    @Override
    public boolean writes(Use operand, TensorFlow flow) {
      return flow.functions().calleeOf(op).writes(operand.index());
    }

    @Override
    public List<Alias> aliases(Use operand, TensorFlow flow) {
      Boundary callee = flow.functions().calleeOf(op);
      List<Alias> aliases = new ArrayList<>();
      for (int i = 0; i < op.resultCount(); i++) {
        if (TensorFlow.isTensor(op.resultAt(i)) && callee.mayAlias(operand.index(), i)) {
          aliases.add(
              callee.sameArgument(i) == operand.index()
                  ? Alias.same(op.resultAt(i))
                  : Alias.overlap(op.resultAt(i)));
        }
      }
      return aliases;
    }

    @Override
    public boolean isWritable(Value own, TensorFlow flow) {
      return !flow.functions().calleeOf(op).isReadOnly(((OpResult) own).index());
    }

    @Override
    public @Nullable Value sharesBufferWith(OpResult result, TensorFlow flow) {
      int shared = flow.functions().calleeOf(op).sharedResult(result.index());
      return shared < 0 ? null : op.resultAt(shared);
    }

    @Override
    public BaseMemRefType bufferType(Value own, BufferRewriter rewriter) {
      return (BaseMemRefType)
          rewriter.functions().calleeOf(op).signature().results().get(((OpResult) own).index());
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      op.setAllOperands(
          rewriter.buffersOfTypes(
              op.allOperands(), rewriter.functions().calleeOf(op).signature().inputs()));
      rewriter.retype(op);
    }
  }
}
