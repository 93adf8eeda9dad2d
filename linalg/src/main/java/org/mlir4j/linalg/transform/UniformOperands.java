package org.mlir4j.linalg.transform;

import java.util.BitSet;
import org.mlir4j.dialects.tensor.EmptyOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Remaining;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.FillOp;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.LoopSizes;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;

/** Frees a generic op from tensors whose elements are all alike, or do not matter. */
final class UniformOperands {
  private UniformOperands() {}

  static PatternSet patterns() {
    return new PatternSet()
        .add("inline-fill", GenericOp.class, UniformOperands::inlineFill)
        .add("inline-constant", GenericOp.class, UniformOperands::inlineConstant)
        .add("forget-init", GenericOp.class, UniformOperands::forgetInits);
  }

  /** generic(fill(v)) { f(in) } → generic(fill(v)) { f(v) } */
  private static boolean inlineFill(GenericOp op, Rewriter rewriter) {
    boolean changed = false;
    for (int i = 0; i < op.inputs().size(); i++) {
      if (op.operandAt(i).definingOp() instanceof FillOp fill && op.readsOperand(i)) {
        Value element = op.matchingArgument(i);
        changed = rewriter.modify(op, () -> rewriter.replaceUses(element, fill.value()));
      }
    }
    return changed;
  }

  /** generic(splat c, x) { f(in, y) } → generic(x) { f(c, y) } */
  private static boolean inlineConstant(GenericOp op, Rewriter rewriter) {
    for (int i = 0; i < op.inputs().size(); i++) {
      Attribute constant = op.operandAt(i).constant();
      if (constant instanceof DenseElementsAttr dense
          && dense.isSplat()
          && dense.type() instanceof TensorType) {
        constant = dense.elementAt(0);
      }
      if ((constant instanceof IntegerAttr || constant instanceof FloatAttr)
          && op.hasTensorSemantics()
          && LoopSizes.agree(op)) {
        BitSet dropped = new BitSet();
        dropped.set(i);
        Value element = op.matchingArgument(i);
        if (Generics.giveRanges(Remaining.of(op.indexingMaps(), dropped), op.loopCount())
            && rewriter.materialize(op, constant, element.type()) instanceof OpResult scalar) {
          rewriter.replaceUses(element, scalar);
          return UnusedOperands.replaceWithout(rewriter, op, dropped);
        }
      }
    }
    return false;
  }

  /** generic outs(x) → generic outs(empty), if all of x is overwritten unread */
  private static boolean forgetInits(GenericOp op, Rewriter rewriter) {
    boolean changed = false;
    for (int i = op.inputs().size(); i < op.operandCount(); i++) {
      Value init = op.operandAt(i);
      if (!op.readsOperand(i)
          && !(init.definingOp() instanceof EmptyOp)
          && init.type() instanceof RankedTensorType type
          && type.encoding() == null
          && isOverwritten(op, op.indexingMap(i))) {
        changed = rewriter.setOperand(op, i, EmptyTensors.like(rewriter, init));
      }
    }
    return changed;
  }

  /** The map reaches every element, and no loop that it leaves out can be empty. */
  private static boolean isOverwritten(GenericOp op, AffineMap map) {
    long[] ranges = op.staticLoopRanges();
    for (int loop = 0; loop < ranges.length; loop++) {
      if (ranges[loop] <= 0 && !map.usesDim(loop)) {
        return false;
      }
    }
    return map.isProjectedPermutation();
  }
}
