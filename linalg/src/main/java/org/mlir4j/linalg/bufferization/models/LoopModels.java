package org.mlir4j.linalg.bufferization.models;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.ConditionOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.WhileOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.bufferization.oneshot.Alias;
import org.mlir4j.linalg.bufferization.oneshot.BufferRewriter;
import org.mlir4j.linalg.bufferization.oneshot.Bufferizable;
import org.mlir4j.linalg.bufferization.oneshot.TensorFlow;
import org.mlir4j.schema.Attach;

/**
 * Loops own the buffers that they carry: no two of those overlap, and none is one from outside but
 * an initial one.
 */
public final class LoopModels {
  private LoopModels() {}

  /** Makes the operands buffers of the types that the receivers have. */
  static void pass(BufferRewriter rewriter, OperandRange operands, List<Value> receivers) {
    for (int i = 0; i < operands.size(); i++) {
      if (operands.get(i).type() instanceof TensorType) {
        operands
            .useAt(i)
            .set(
                MemRef.castTo(
                    rewriter, rewriter.typeOf(receivers.get(i)), rewriter.buffer(operands.get(i))));
      }
    }
  }

  /**
   * Whether an operand of a terminator lies in a writable buffer that is made in the region, or is
   * the given argument's, and that no earlier operand has.
   */
  private static boolean isOwned(Use operand, @Nullable Value argument, TensorFlow flow) {
    Operation exit = operand.owner();
    Value tensor = operand.value();
    return !flow.isReadOnly(tensor)
        && exit.allOperands().subList(0, operand.index()).stream()
            .noneMatch(earlier ->
                flow.mayAlias(earlier, tensor)
                    && (argument == null || !flow.mayAlias(argument, tensor)))
        && !flow.anyAlias(
            tensor,
            alias ->
                alias != argument
                    && (!exit.parentRegion().defines(alias)
                        || (alias instanceof BlockArgument
                            && alias.parentBlock() == exit.parentBlock())));
  }

  private static void requireSame(Use operand, boolean same, TensorFlow flow) {
    if (!same && !flow.options().allowReturnAllocsFromLoops()) {
      throw operand
          .owner()
          .error(
              "operand %s is not in the buffer that the loop was given; pass 'allow-return-allocs-from-loops' to accept that",
              operand.index());
    }
  }

  private static boolean passesOn(Block block, List<Value> values, int position, TensorFlow flow) {
    return position < block.argumentCount()
        && position < values.size()
        && flow.haveSameBuffer(block.argument(position), values.get(position));
  }

  /** scf.for carries memrefs. */
  @Attach
  public record For(ForOp op) implements Bufferizable {
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      BigInteger trips = op.tripCount();
      return trips == null
          || trips.signum() == 0
          || flow.isRead(op.regionIterArgs().get(position(operand)));
    }

    @Override
    public boolean writes(Use operand, TensorFlow flow) {
      return true;
    }

    @Override
    public List<Alias> aliases(Use operand, TensorFlow flow) {
      Value result = op.resultAt(position(operand));
      return List.of(
          keepsBuffer(position(operand), flow) ? Alias.same(result) : Alias.overlap(result));
    }

    @Override
    public boolean isWritable(Value own, TensorFlow flow) {
      return true;
    }

    boolean needsCopyOfYielded(Use yielded, TensorFlow flow) {
      requireSame(yielded, keepsBuffer(yielded.index(), flow), flow);
      return !isOwned(yielded, op.regionIterArgs().get(yielded.index()), flow);
    }

    @Override
    public @Nullable BaseMemRefType bufferType(Value own, BufferRewriter rewriter) {
      if (own instanceof OpResult result) {
        return rewriter.knownType(op.regionIterArgs().get(result.index()));
      }
      int position = ((BlockArgument) own).index() - 1;
      return rewriter.join(
          own,
          rewriter.knownType(op.initArgs().get(position)),
          rewriter.knownType(op.yieldedValues().get(position)));
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      pass(rewriter, op.initArgs(), op.regionIterArgs());
      rewriter.retype(op);
    }

    private boolean keepsBuffer(int position, TensorFlow flow) {
      return flow.haveSameBuffer(
          op.regionIterArgs().get(position), op.yieldedValues().get(position));
    }

    private int position(Use operand) {
      return operand.index() - op.initArgs().start();
    }
  }

  /** scf.while carries memrefs. */
  @Attach
  public record While(WhileOp op) implements Bufferizable {
    @Override
    public boolean writes(Use operand, TensorFlow flow) {
      return true;
    }

    @Override
    public List<Alias> aliases(Use operand, TensorFlow flow) {
      int position = operand.index();
      if (position >= op.resultCount() || op.resultAt(position).type() != operand.value().type()) {
        return List.of();
      }
      return List.of(
          keepsBuffer(position, flow)
              ? Alias.same(op.resultAt(position))
              : Alias.overlap(op.resultAt(position)));
    }

    @Override
    public boolean isWritable(Value own, TensorFlow flow) {
      return true;
    }

    boolean keepsBuffer(int position, TensorFlow flow) {
      return passesOn(op.before().entry(), op.conditionOp().args(), position, flow)
          && passesOn(op.after().entry(), op.yieldedValues(), position, flow)
          && op.resultAt(position).type() == op.inits().get(position).type();
    }

    /**
     * The condition copies whatever is not kept, so a foreign buffer matters only if it is written
     * before that.
     */
    boolean needsCopyOfYielded(Use yielded, TensorFlow flow) {
      int position = yielded.index();
      requireSame(yielded, passesOn(op.after().entry(), op.yieldedValues(), position, flow), flow);
      return !keepsBuffer(position, flow)
          && op.before().entry().arguments().stream()
              .anyMatch(
                  argument -> argument.type() instanceof TensorType && flow.isWritten(argument))
          && !isOwned(
              yielded,
              position < op.resultCount() ? op.after().entry().argument(position) : null,
              flow);
    }

    @Override
    public @Nullable BaseMemRefType bufferType(Value own, BufferRewriter rewriter) {
      if (own instanceof OpResult result) {
        return rewriter.knownType(op.after().entry().argument(result.index()));
      }
      int position = ((BlockArgument) own).index();
      return own.parentBlock() == op.after().entry()
          ? rewriter.knownType(op.conditionOp().args().get(position))
          : rewriter.join(
              own,
              rewriter.knownType(op.inits().get(position)),
              rewriter.knownType(op.yieldedValues().get(position)));
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      pass(rewriter, op.inits(), op.before().entry().arguments());
      rewriter.retype(op);
    }
  }

  /** The condition of an scf.while passes on copies of the buffers that the loop does not keep. */
  @Attach
  public record Condition(ConditionOp op) implements Bufferizable {
    @Override
    public boolean mustStayInPlace(Use operand) {
      return true;
    }

    @Override
    public boolean needsCopy(Use operand, TensorFlow flow) {
      int position = operand.index() - op.args().start();
      requireSame(operand, passesOn(op.parentBlock(), op.args(), position, flow), flow);
      return !new While((WhileOp) op.parentRegion().owner()).keepsBuffer(position, flow);
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      pass(rewriter, op.args(), op.parentRegion().owner().allResults());
    }
  }

  /** scf.forall loses its shared outputs: the iterations write their buffers. */
  @Attach
  public record Forall(ForallOp op) implements Bufferizable {
    @Override
    public Value updatedResult(Use operand) {
      return op.resultAt(operand.index() - op.outputs().start());
    }

    @Override
    public boolean isWritable(Value own, TensorFlow flow) {
      return true;
    }

    @Override
    public @Nullable BaseMemRefType bufferType(Value own, BufferRewriter rewriter) {
      return rewriter.knownType(
          op.outputs()
              .get(
                  own instanceof OpResult result
                      ? result.index()
                      : ((BlockArgument) own).index() - op.inductionVars().size()));
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      List<Value> buffers = rewriter.buffers(op.outputs());
      List<Value> shared = op.regionIterArgs();
      rewriter.insertAtStart(op.body());
      BitSet positions = new BitSet();
      for (int i = 0; i < shared.size(); i++) {
        rewriter.replaceUses(shared.get(i), buffers.get(i));
        positions.set(((BlockArgument) shared.get(i)).index());
      }
      op.body().eraseArguments(positions);
      op.outputs().assign(List.of());
      rewriter.insertBefore(op);
      rewriter.rebuild(op, op.allOperands(), buffers);
    }
  }
}
