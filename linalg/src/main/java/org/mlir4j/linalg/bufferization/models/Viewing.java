package org.mlir4j.linalg.bufferization.models;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.bufferization.oneshot.Alias;
import org.mlir4j.linalg.bufferization.oneshot.BufferRewriter;
import org.mlir4j.linalg.bufferization.oneshot.Bufferizable;
import org.mlir4j.linalg.bufferization.oneshot.TensorFlow;

/** An op whose result shows all of its first operand's buffer, in another shape or type. */
interface Viewing extends Bufferizable {
  /** The type of the result's buffer, given that of the operand's. */
  BaseMemRefType viewType(BaseMemRefType source, ShapedType result);

  /** Makes the result's buffer. */
  Value view(BufferRewriter rewriter, BaseMemRefType type, Value source);

  @Override
  default boolean reads(Use operand, TensorFlow flow) {
    return operand.index() > 0;
  }

  @Override
  default List<Alias> aliases(Use operand, TensorFlow flow) {
    return operand.index() == 0 ? List.of(Alias.same(op().resultAt(0))) : List.of();
  }

  @Override
  default @Nullable BaseMemRefType bufferType(Value own, BufferRewriter rewriter) {
    BaseMemRefType source = rewriter.knownType(op().operandAt(0));
    return source == null ? null : viewType(source, (ShapedType) own.type());
  }

  @Override
  default void bufferize(BufferRewriter rewriter) {
    rewriter.replace(
        op(),
        view(rewriter, rewriter.typeOf(op().resultAt(0)), rewriter.buffer(op().operandAt(0))));
  }
}
