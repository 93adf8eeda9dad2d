package org.mlir4j.dialects.index;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** An index op whose operands can be taken in any order and grouping. */
public abstract class AssociativeOp extends IndexBinaryOp implements Pure, Commutative {
  /** (x ∘ c) ∘ d → x ∘ (c ∘ d) */
  @Canonicalize
  final @Nullable Value groupConstants(Rewriter rewriter) {
    if (lhs().definingOp() instanceof AssociativeOp inner
        && inner.definition() == definition()
        && inner != this
        && rhs().constant() != null
        && inner.rhs().constant() != null
        && inner.lhs().constant() == null) {
      return again(rewriter, inner.lhs(), rewriter.fold(again(rewriter, rhs(), inner.rhs())));
    }
    return null;
  }

  private Value again(Builder builder, Value a, Value b) {
    return builder.insert(copyWith(List.of(a, b), resultTypes())).resultAt(0);
  }
}
