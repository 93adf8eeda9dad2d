package org.mlir4j.dialects.range;

import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.arith.RemSIOp;
import org.mlir4j.dialects.arith.RemUIOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.rewrite.range.IntegerRanges;
import org.mlir4j.schema.PassDef;

/**
 * Replaces integers that have one possible value, and remainders that change nothing, and then
 * folds.
 */
@PassDef("int-range-optimizations")
public record IntRangeOptimizations() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    IntegerRanges ranges = IntegerRanges.of(root);
    Rewriter rewriter = new Rewriter(root.context());
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      if (op.definition().isConstant()) {
        continue;
      }
      for (int i = 0; i < op.resultCount(); i++) {
        materialize(op.resultAt(i), op, op, ranges, rewriter);
      }
      for (int i = 0; i < op.regionCount(); i++) {
        for (Block block : op.regionAt(i)) {
          Operation first = block.firstOp();
          for (int n = 0; n < block.argumentCount() && first != null; n++) {
            materialize(block.argument(n), op, first, ranges, rewriter);
          }
        }
      }
      if (op instanceof RemSIOp || op instanceof RemUIOp) {
        skipRemainder(op, ranges);
      }
    }
    new PatternSet().applyGreedily(root, context);
  }

  /** x in [c, c] → c */
  private static void materialize(
      Value value, Operation owner, Operation before, IntegerRanges ranges, Rewriter rewriter) {
    WideInt only = value.isUsed() ? ranges.rangeOf(value).constant() : null;
    if (only != null && Constants.existFor(value.type())) {
      Attribute constant = Constants.ofBits(value.type(), only);
      rewriter.insertBefore(before).locateAt(owner);
      Value made = rewriter.materialize(owner, constant, value.type());
      made = made != null ? made : Arith.constantOrPoison(rewriter, constant, value.type());
      if (made != null) {
        value.replaceUsesWith(made);
      }
    }
  }

  /** x % c → x, where 0 ≤ x < c */
  private static void skipRemainder(Operation op, IntegerRanges ranges) {
    IntegerRange dividend = ranges.rangeOf(op.operandAt(0));
    boolean signed = op instanceof RemSIOp;
    if (op.operandAt(1).constant() instanceof IntegerAttr modulus
        && modulus.value().isPositive()
        && !dividend.min(signed).isNegative()
        && dividend.max(signed).compareUnsigned(modulus.value()) < 0) {
      op.resultAt(0).replaceUsesWith(op.operandAt(0));
    }
  }
}
