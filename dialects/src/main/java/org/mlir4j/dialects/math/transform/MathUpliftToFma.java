package org.mlir4j.dialects.math.transform;

import java.util.EnumSet;
import java.util.Set;
import org.mlir4j.dialects.PatternPass;
import org.mlir4j.dialects.arith.AddFOp;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.arith.MulFOp;
import org.mlir4j.dialects.math.MathDialect;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.PassDef;

/** Fuses a multiplication and an addition where both allow contraction. */
@PassDef("math-uplift-to-fma")
public record MathUpliftToFma() implements PatternPass {

  @Override
  public PatternSet buildPatterns() {
    return new PatternSet()
        .add(
            AddFOp.class,
            (sum, rewriter) ->
                fuse(sum, sum.lhs(), sum.rhs(), rewriter)
                    || fuse(sum, sum.rhs(), sum.lhs(), rewriter));
  }

  /** a * b + c → fma(a, b, c) */
  private static boolean fuse(AddFOp sum, Value term, Value addend, Rewriter rewriter) {
    if (!(term.definingOp() instanceof MulFOp product)
        || !sum.fastmath().contains(FastMath.CONTRACT)
        || !product.fastmath().contains(FastMath.CONTRACT)) {
      return false;
    }
    Set<FastMath> shared = EnumSet.copyOf(sum.fastmath());
    shared.retainAll(product.fastmath());
    return rewriter.replace(
        sum, MathDialect.fma(rewriter, product.lhs(), product.rhs(), addend, shared));
  }
}
