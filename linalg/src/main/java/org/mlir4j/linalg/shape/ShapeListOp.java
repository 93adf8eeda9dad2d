package org.mlir4j.linalg.shape;

import java.util.List;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Operand;

/** An op on any number of shapes, whose order and repetition do not matter. */
public abstract class ShapeListOp extends Operation implements Commutative {
  @Operand(Kinds.AnyShape.class)
  public abstract OperandRange shapes();

  final boolean assign(Rewriter rewriter, List<Value> shapes) {
    return !shapes.equals(shapes()) && rewriter.modify(this, () -> shapes().assign(shapes));
  }

  /**
   * The shapes without repeats, without casts that forget a rank, and without those of rank 0,
   * which change no broadcast.
   */
  final List<Value> broadcastShapes() {
    return shapes().stream()
        .map(shape ->
            shape.definingOp() instanceof org.mlir4j.dialects.tensor.CastOp cast
                    && Extents.rankOf(shape) < 0
                    && Kinds.isExtentTensor(cast.source().type())
                ? cast.source()
                : shape)
        .filter(shape ->
            Extents.rankOf(shape) != 0
                && !(shape.definingOp() instanceof ConstShapeOp constant
                    && constant.shape().type().elementCount() == 0))
        .distinct()
        .toList();
  }
}
