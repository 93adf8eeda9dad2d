package org.mlir4j.linalg.bufferization.oneshot;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.ir.type.BaseMemRefType;

/**
 * The op has a form on memrefs. The methods say what that form does to the buffers of the tensor
 * operands; where that would change a tensor that is still needed, the op is given a copy.
 *
 * <p>The defaults suit an op that reads its tensors, updates those that {@link DestinationStyle}
 * names, and accepts memrefs in their place.
 */
public interface Bufferizable extends Trait {
  /** Whether the op needs the elements that the operand's buffer holds before it runs. */
  default boolean reads(Use operand, TensorFlow flow) {
    return true;
  }

  /** Whether the op changes the operand's buffer. */
  default boolean writes(Use operand, TensorFlow flow) {
    return updatedResult(operand) != null;
  }

  /** The values that may then lie in the operand's buffer. */
  default List<Alias> aliases(Use operand, TensorFlow flow) {
    Value result = updatedResult(operand);
    return result == null ? List.of() : List.of(Alias.same(result));
  }

  /**
   * The result that is an updated copy of the operand. Of several operands that are one value, the
   * last ones are the destinations.
   */
  default @Nullable Value updatedResult(Use operand) {
    DestinationStyle style = op().tryAs(DestinationStyle.class);
    int later = 0;
    for (int i = operand.index() + 1; style != null && i < op().operandCount(); i++) {
      later += op().operandAt(i) == operand.value() ? 1 : 0;
    }
    for (int i = op().resultCount() - 1; style != null && i >= 0; i--) {
      if (style.initOf(i) == operand.value() && later-- == 0) {
        return op().resultAt(i);
      }
    }
    return null;
  }

  /** Whether the operand must never be replaced by a copy. */
  default boolean mustStayInPlace(Use operand) {
    return false;
  }

  /** Whether the op hands out the operand's buffer, so that later ops may use it unseen. */
  default boolean exposes(Use operand) {
    return false;
  }

  /** Once all decisions are made: whether the operand needs a copy for a reason of the op's own. */
  default boolean needsCopy(Use operand, TensorFlow flow) {
    return false;
  }

  /**
   * Whether other ops may write the buffer of a result, or of an argument of one of the op's
   * blocks.
   */
  default boolean isWritable(Value own, TensorFlow flow) {
    return own instanceof OpResult;
  }

  /** Another result that may lie in the same buffer as this one, whatever the operands are. */
  default @Nullable Value sharesBufferWith(OpResult result, TensorFlow flow) {
    return null;
  }

  /** Whether the elements of the results are unspecified. */
  default boolean leavesUnspecified() {
    return false;
  }

  /**
   * Whether each element of one operand is read before the same element of the other is written,
   * and never after.
   */
  default boolean isElementwise(Use read, Use written) {
    return false;
  }

  /**
   * The type of the buffer of a result or block argument; null while that of an operand is not
   * known.
   */
  default @Nullable BaseMemRefType bufferType(Value own, BufferRewriter rewriter) {
    return rewriter.commonType(own);
  }

  /**
   * Replaces the op, whose operands already are the tensors that it may work on in place. The ops
   * inside it are replaced later.
   */
  default void bufferize(BufferRewriter rewriter) {
    Operation op = op();
    List<Value> operands = rewriter.buffers(op.allOperands());
    List<Value> results = new ArrayList<>(op.allResults());
    for (int i = 0; i < op.operandCount() && op.resultCount() > 0; i++) {
      if (updatedResult(op.useAt(i)) instanceof OpResult result) {
        results.set(result.index(), operands.get(i));
      }
    }
    rewriter.rebuild(op, operands, results);
  }
}
