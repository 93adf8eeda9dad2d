package org.mlir4j.dialects.range;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.range.IntegerRanges;
import org.mlir4j.schema.PassDef;

/** Replaces signed arith ops by unsigned ones where no operand or result is negative. */
@PassDef("arith-unsigned-when-equivalent")
public record UnsignedWhenEquivalent() implements Pass {
  private static final Map<String, String> UNSIGNED =
      Map.of(
          "arith.divsi",
          "arith.divui",
          "arith.floordivsi",
          "arith.divui",
          "arith.ceildivsi",
          "arith.ceildivui",
          "arith.remsi",
          "arith.remui",
          "arith.minsi",
          "arith.minui",
          "arith.maxsi",
          "arith.maxui",
          "arith.extsi",
          "arith.extui");

  @Override
  public void run(Operation root, PassContext context) {
    IntegerRanges ranges = IntegerRanges.of(root);
    List<Operation> signed = new ArrayList<>();
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      if (op instanceof CmpIOp compare) {
        if (compare.predicate().isSigned() && areNonNegative(op.allOperands(), ranges)) {
          compare.setPredicate(compare.predicate().unsigned());
        }
      } else if (UNSIGNED.containsKey(op.opName())
          && areNonNegative(op.allOperands(), ranges)
          && areNonNegative(op.allResults(), ranges)) {
        signed.add(op);
      }
    }
    Rewriter rewriter = new Rewriter(root.context());
    for (Operation op : signed) {
      rewriter.insertBefore(op).locateAt(op);
      rewriter.replace(
          op,
          rewriter.create(
              rewriter
                  .state(requireNonNull(UNSIGNED.get(op.opName())))
                  .addOperand(op.operandAt(0))
                  .addOperands(op.allOperands().subList(1, op.operandCount()))
                  .addResults(op.resultTypes())
                  .setAttributes(op.allAttributes())));
    }
  }

  private static boolean areNonNegative(List<Value> values, IntegerRanges ranges) {
    return values.stream().allMatch(value -> ranges.rangeOf(value).isNonNegative());
  }
}
