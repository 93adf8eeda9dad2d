package org.mlir4j.linalg.transform;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.function.BiPredicate;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/** Transposes constants while compiling. */
final class ConstantTransposition {
  private ConstantTransposition() {}

  /** op(constant) { yield in } → the constant with its dimensions permuted */
  static boolean fold(StructuredOp op, Rewriter rewriter, BiPredicate<Operation, Use> allowed) {
    if (!(op.operandCount() == 2
        && op.resultCount() == 1
        && op.operandAt(0) instanceof OpResult input
        && input.constant() instanceof DenseElementsAttr source
        && source.type() instanceof RankedTensorType
        && op.resultAt(0).type() instanceof RankedTensorType type
        && type.hasStaticShape()
        && op.body().hasOneOp()
        && op.yielded(0) == op.matchingArgument(0)
        && op.indexingMap(0).isPermutation()
        && op.indexingMap(1).isPermutation()
        && allowed.test(input.owner(), op.useAt(0)))) {
      return false;
    }
    AffineMap order =
        op.indexingMap(1).compose(requireNonNull(op.indexingMap(0).inversePermutation()));
    return rewriter.replaceIfPresent(
        op,
        rewriter.materialize(
            op, source.isSplat() ? source.withType(type) : permuted(source, order, type), type));
  }

  /** The elements of a source under a type whose dimensions the map picks from the source's. */
  private static DenseElementsAttr permuted(
      DenseElementsAttr source, AffineMap order, ShapedType type) {
    int width = DenseElementsAttr.elementBytes(type.elementType());
    long[] strides = new long[type.rank()];
    for (int i = strides.length - 1; i >= 0; i--) {
      strides[i] = i == strides.length - 1 ? width : strides[i + 1] * source.type().size(i + 1);
    }
    long[] steps = requireNonNull(order.evaluate(strides));
    long[] shape = type.shape();
    long[] position = new long[shape.length];
    ByteBuffer from = source.bytes();
    byte[] to = new byte[from.remaining()];
    long offset = from.position();
    for (int next = 0; next < to.length; next += width) {
      from.get((int) offset, to, next, width);
      for (int i = shape.length - 1; i >= 0; i--) {
        offset += steps[i];
        if (++position[i] < shape[i]) {
          break;
        }
        position[i] = 0;
        offset -= steps[i] * shape[i];
      }
    }
    return DenseElementsAttr.ofBytes(type, ByteBuffer.wrap(to));
  }
}
