package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.tensor.CastOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** Lets ops work on the most exact tensor types that are known, and casts their results back. */
final class StaticShapes {
  private StaticShapes() {}

  /** op(cast(x)) → cast(op(x)), if the cast only forgets sizes */
  static boolean skipCasts(Operation op, Rewriter rewriter) {
    boolean any = false;
    for (int i = 0; i < op.operandCount(); i++) {
      Value exact = CastOp.skip(op.operandAt(i));
      if (exact != op.operandAt(i)) {
        any = rewriter.setOperand(op, i, exact);
      }
    }
    return any && retypeResults(op, rewriter);
  }

  /** Gives each result the type of its init, and its users a cast to the type that it had. */
  static boolean retypeResults(Operation op, Rewriter rewriter) {
    rewriter.insertAfter(op);
    for (int i = 0; i < op.resultCount(); i++) {
      Value result = op.resultAt(i);
      Type old = result.type();
      Type exact = op.as(DestinationStyle.class).initOf(i).type();
      if (exact != old) {
        rewriter.modify(op, () -> result.setType(exact));
        Value back = Tensor.cast(rewriter, old, result);
        rewriter.replaceUsesIf(result, back, use -> use.owner() != back.definingOp());
      }
    }
    return true;
  }

  /** Casts an operand to a shape, and says whether it had another. */
  static boolean reshapeOperand(Operation op, int operand, long[] shape, Rewriter rewriter) {
    Value old = op.operandAt(operand);
    Type exact = Tensor.typeOf(old).withShape(shape);
    return exact != old.type()
        && rewriter.setOperand(op, operand, Tensor.cast(rewriter, exact, old));
  }

  /**
   * cast(op(x, init)) → op(x, cast(init)), if the cast only learns sizes and always runs after op
   */
  @Canonicalize
  static boolean castInit(CastOp cast, Rewriter rewriter) {
    if (!(cast.source() instanceof OpResult result && result.owner() instanceof StructuredOp op)
        || !cast.onlyLearns()
        || cast.parentBlock() != op.parentBlock()
        || result.type() == cast.dest().type()) {
      return false;
    }
    int init = op.inputs().size() + result.index();
    List<Type> exact = new ArrayList<>(op.operandTypes());
    exact.set(init, cast.dest().type());
    if (LoopSizes.conflict(op, exact) != null) {
      return false;
    }
    rewriter.insertBefore(op).locateAt(op);
    reshapeOperand(op, init, Tensor.typeOf(cast.dest()).shape(), rewriter);
    retypeResults(op, rewriter);
    return rewriter.replace(cast, result);
  }

  /** op(x : ?, y : n) → op(cast(x) : n, y), where one loop indexes both dimensions */
  static boolean shareSizes(StructuredOp op, Rewriter rewriter) {
    if (op.resultCount() == 0 || !op.hasDynamicShape()) {
      return false;
    }
    List<AffineMap> maps = op.indexingMaps();
    for (int i = 0; i < maps.size(); i++) {
      if (!maps.get(i).isProjectedPermutation()) {
        return false;
      }
    }
    long[] ranges = LoopSizes.known(maps, op.operandTypes(), op.loopCount());
    if (LoopSizes.conflict(maps, op.operandTypes(), ranges) != null
        || !LoopSizes.agreeBehindCasts(op)) {
      return false;
    }
    boolean any = false;
    for (int i = 0; i < maps.size(); i++) {
      if (op.operandAt(i).type() instanceof RankedTensorType type && !type.hasStaticShape()) {
        long[] shape = type.shape();
        for (int dimension = 0; dimension < shape.length; dimension++) {
          shape[dimension] =
              type.isDynamic(dimension)
                  ? ranges[maps.get(i).dimPosition(dimension)]
                  : shape[dimension];
        }
        any |= reshapeOperand(op, i, shape, rewriter);
      }
    }
    return any && retypeResults(op, rewriter);
  }

  /**
   * Shares the sizes of the dimensions that are not tiled between the packed and the unpacked side.
   */
  static boolean shareSizes(RelayoutOp op, Rewriter rewriter) {
    long[] packed = op.packedType().shape();
    long[] unpacked = op.unpackedType().shape();
    long[] order = op.outerOrder();
    for (int i = 0; i < order.length; i++) {
      int original = (int) order[i];
      if (!op.isTiled(original)) {
        packed[i] = packed[i] == ShapedType.DYNAMIC ? unpacked[original] : packed[i];
        unpacked[original] =
            unpacked[original] == ShapedType.DYNAMIC ? packed[i] : unpacked[original];
      }
    }
    boolean source = reshapeOperand(op, 0, op instanceof PackOp ? unpacked : packed, rewriter);
    boolean dest = reshapeOperand(op, 1, op instanceof PackOp ? packed : unpacked, rewriter);
    return (source || dest) && retypeResults(op, rewriter);
  }
}
