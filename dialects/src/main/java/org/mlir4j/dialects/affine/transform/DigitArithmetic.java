package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.affine.AffineDelinearizeIndexOp;
import org.mlir4j.dialects.affine.AffineLinearizeIndexOp;
import org.mlir4j.dialects.affine.BasisOp;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.IntegerOverflow;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.rewrite.Rewriter;

/** Computes linearizations and delinearizations with arith ops. */
final class DigitArithmetic {
  private static final Set<IntegerOverflow> SIGNED = Set.of(IntegerOverflow.NSW);
  private static final Set<IntegerOverflow> BOTH = Set.of(IntegerOverflow.NSW, IntegerOverflow.NUW);

  private DigitArithmetic() {}

  /** The values of the op's results. */
  static List<Value> expand(Rewriter rewriter, BasisOp op) {
    if (op instanceof AffineLinearizeIndexOp join) {
      return List.of(linearize(rewriter, join));
    }
    Value index = ((AffineDelinearizeIndexOp) op).linearIndex();
    return op.resultCount() <= 1
        ? Collections.nCopies(op.resultCount(), index)
        : delinearize(rewriter, index, strides(rewriter, op, BOTH));
  }

  /** What one of each digit but the last is worth. */
  private static List<Value> strides(Rewriter rewriter, BasisOp op, Set<IntegerOverflow> flags) {
    List<Value> strides = new ArrayList<>();
    long known = 1;
    Value unknown = null;
    for (FoldResult size : op.basis().reversed().subList(0, op.multiIndex().size() - 1)) {
      if (size instanceof Value value) {
        unknown = unknown == null ? value : Arith.muli(rewriter, unknown, value, flags);
      } else {
        known *= ((IntegerAttr) size).longValue();
      }
      if (unknown != null && known == 1) {
        strides.add(unknown);
      } else {
        Value constant = Arith.constantIndex(rewriter, known);
        strides.add(unknown == null ? constant : Arith.muli(rewriter, unknown, constant, flags));
      }
    }
    return strides.reversed();
  }

  /** The first digit is x floordiv stride; each other is (x mod the stride before) / its own. */
  private static List<Value> delinearize(Rewriter rewriter, Value index, List<Value> strides) {
    Value zero = Arith.constantIndex(rewriter, 0);
    List<Value> digits = new ArrayList<>();
    digits.add(Arith.floordivsi(rewriter, index, strides.getFirst()));
    for (int i = 0; i < strides.size(); i++) {
      Value remainder = Arith.remsi(rewriter, index, strides.get(i));
      Value isNegative = Arith.cmpi(rewriter, CmpIPredicate.SLT, remainder, zero);
      Value rest =
          Arith.select(
              rewriter,
              isNegative,
              Arith.addi(rewriter, remainder, strides.get(i), SIGNED),
              remainder);
      digits.add(i + 1 < strides.size() ? Arith.divsi(rewriter, rest, strides.get(i + 1)) : rest);
    }
    return digits;
  }

  private record Term(Value value, int invariantLoops) {}

  /**
   * Terms that stay the same over more loops are added first, so that their sums can be hoisted.
   */
  private static Value linearize(Rewriter rewriter, AffineLinearizeIndexOp op) {
    List<Value> digits = op.multiIndex();
    if (digits.isEmpty()) {
      return Arith.constantIndex(rewriter, 0);
    }
    List<Value> strides = strides(rewriter, op, op.disjoint() ? BOTH : SIGNED);
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < digits.size(); i++) {
      Value digit = digits.get(i);
      terms.add(
          new Term(
              i < strides.size() ? Arith.muli(rewriter, digit, strides.get(i), SIGNED) : digit,
              invariantLoops(op, digit)));
    }
    terms.sort(Comparator.comparingInt(Term::invariantLoops).reversed());
    Value sum = terms.getFirst().value;
    for (Term term : terms.subList(1, terms.size())) {
      sum = Arith.addi(rewriter, sum, term.value, SIGNED);
    }
    return sum;
  }

  /** How many loops lie between a value's definition and an op that uses it. */
  private static int invariantLoops(Operation user, Value value) {
    Operation home = value.parentBlock().parentOp();
    int loops = 0;
    for (Operation op = user.parentOp(); op != null && op != home; op = op.parentOp()) {
      loops += op.has(LoopLike.class) ? 1 : 0;
    }
    return loops;
  }
}
