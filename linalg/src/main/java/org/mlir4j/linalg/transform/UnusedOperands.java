package org.mlir4j.linalg.transform;

import java.util.BitSet;
import java.util.List;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Remaining;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.LoopSizes;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;

/** Rids a generic op of the operands and results that it does not need. */
final class UnusedOperands {
  private UnusedOperands() {}

  static PatternSet patterns() {
    return new PatternSet()
        .add("drop-unused-operands", GenericOp.class, UnusedOperands::drop)
        .add("cut-unused-cycle", GenericOp.class, UnusedOperands::cutCycle);
  }

  /** generic(x, x, unread) → generic(x), and likewise for results that are twins or unused */
  private static boolean drop(GenericOp op, Rewriter rewriter) {
    int inputs = op.inputs().size();
    List<AffineMap> maps = op.indexingMaps();
    BitSet dropped = new BitSet();
    int[] twins = new int[op.operandCount()];
    for (int i = 0; i < (op.hasTensorSemantics() ? twins.length : inputs); i++) {
      twins[i] = -1;
      if (i < inputs ? !op.readsOperand(i) : isDead(op, i - inputs)) {
        dropped.set(i);
        if (Generics.giveRanges(Remaining.of(maps, dropped), op.loopCount())) {
          continue;
        }
      }
      twins[i] = earlierTwin(op, maps, i, dropped);
      dropped.set(i, twins[i] >= 0);
    }
    if (dropped.isEmpty() || dropped.nextClearBit(inputs) >= twins.length || !LoopSizes.agree(op)) {
      return false;
    }
    for (int i = dropped.nextSetBit(0); i >= 0; i = dropped.nextSetBit(i + 1)) {
      if (twins[i] >= 0 && i < inputs) {
        rewriter.replaceUses(op.matchingArgument(i), op.matchingArgument(twins[i]));
      } else if (twins[i] >= 0) {
        rewriter.replaceUses(op.resultAt(i - inputs), op.resultAt(twins[i] - inputs));
      }
    }
    return replaceWithout(rewriter, op, dropped);
  }

  private static boolean isDead(GenericOp op, int result) {
    Value element = op.matchingArgument(op.inputs().size() + result);
    return !op.resultAt(result).isUsed()
        && (!element.isUsed() || (element.hasOneUse() && op.yielded(result) == element));
  }

  /** The position of an operand that is kept and can stand for the given one, or -1. */
  private static int earlierTwin(GenericOp op, List<AffineMap> maps, int operand, BitSet dropped) {
    int inputs = op.inputs().size();
    for (int i = operand < inputs ? 0 : inputs; i < operand; i++) {
      if (op.operandAt(i) == op.operandAt(operand)
          && !dropped.get(i)
          && maps.get(i).equals(maps.get(operand))
          && (operand < inputs
              || (!op.readsOperand(operand)
                  && op.yielded(i - inputs) == op.yielded(operand - inputs)))) {
        return i;
      }
    }
    return -1;
  }

  /** Replaces an op with one that lacks these operands, whose elements and results are unused. */
  static boolean replaceWithout(Rewriter rewriter, GenericOp op, BitSet dropped) {
    int inputs = op.inputs().size();
    BitSet droppedInits = dropped.get(inputs, op.operandCount());
    GenericOp lean =
        Linalg.generic(
            rewriter,
            Remaining.of(op.inputs(), dropped),
            Remaining.of(op.inits(), droppedInits),
            Remaining.of(op.indexingMaps(), dropped),
            op.iteratorTypes(),
            op.doc(),
            op.libraryCall());
    lean.setDiscardableAttributes(op.discardableAttributes());
    Operation yield = op.body().terminator();
    rewriter.modify(
        yield, () -> yield.setAllOperands(Remaining.of(yield.allOperands(), droppedInits)));
    op.body().eraseArguments(dropped);
    rewriter.moveRegion(op.region(), lean.region());
    rewriter.replaceUses(Remaining.of(op.allResults(), droppedInits), lean.allResults());
    return rewriter.erase(op);
  }

  /** generic { yield f(out) } → generic { yield out }, if nothing else uses out, f or the result */
  private static boolean cutCycle(GenericOp op, Rewriter rewriter) {
    for (int i = 0; i < op.resultCount(); i++) {
      Value element = op.matchingArgument(op.inputs().size() + i);
      if (!op.resultAt(i).isUsed()
          && element.hasOneUse()
          && op.yielded(i) instanceof OpResult next
          && next.hasOneUse()
          && next.owner() == element.users().getFirst()
          && next.owner().resultCount() == 1
          && Effects.isFree(next.owner())) {
        return rewriter.replace(next.owner(), element);
      }
    }
    return false;
  }
}
