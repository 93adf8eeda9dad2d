package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** An op on each pair of bits. */
public abstract class BitwiseOp extends IntegerBinaryOp implements Pure, Commutative {
  /** ext(x) ∘ ext(y) → ext(x ∘ y) */
  @Canonicalize
  final @Nullable Value beforeExtension(Rewriter rewriter) {
    if (lhs().definingOp() instanceof ExtensionOp a
        && rhs().definingOp() instanceof ExtensionOp b
        && a.isSigned() == b.isSigned()
        && a.from() == b.from()) {
      return a.extend(rewriter, result().type(), rebuild(rewriter, a.in(), b.in()));
    }
    return null;
  }

  /** Whether one operand is the other with every bit flipped. */
  final boolean hasComplementaryOperands() {
    return complemented(rhs()) == lhs() || complemented(lhs()) == rhs();
  }

  /** The x of a value that is {@code x ^ -1}. */
  static @Nullable Value complemented(Value value) {
    return value.definingOp() instanceof XOrIOp not && not.rhs().isAllOnes() ? not.lhs() : null;
  }

  /** Builds the same op on other operands, of any integer-like type. */
  public final Value rebuild(Builder builder, Value a, Value b) {
    return builder
        .create(builder.state(opName()).addOperand(a).addOperand(b).addResult(a.type()))
        .resultAt(0);
  }
}
