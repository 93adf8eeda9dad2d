package org.mlir4j.dialects.complex;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The bits of a complex number as one integer or float, or the reverse. */
@Op("complex.bitcast")
@Format("$operand attr-dict `:` type($operand) `to` type($result)")
public abstract class BitcastOp extends Operation implements Pure, Cast {
  @Operand
  public abstract Value operand();

  @Result
  public abstract Value result();

  @Override
  protected void verifySelf() {
    if (!converts(operand().type(), result().type())) {
      throw error(
          "it converts between a complex number and an integer or float of its width, not %s to %s",
          operand().type(), result().type());
    }
  }

  private static boolean converts(Type from, Type to) {
    return from == to || packs(from, to) || packs(to, from);
  }

  private static boolean packs(Type pair, Type whole) {
    return pair instanceof ComplexType complex
        && (whole instanceof IntegerType || whole instanceof FloatType)
        && whole.bitWidth() == 2 * complex.elementType().bitWidth();
  }

  /** bitcast(bitcast(x)) → bitcast(x), where the inner one may be arith's */
  @Canonicalize
  @Nullable Value merge(Rewriter rewriter) {
    Operation inner = operand().definingOp();
    return inner != this
            && (inner instanceof BitcastOp || inner instanceof org.mlir4j.dialects.arith.BitcastOp)
        ? cast(rewriter, result().type(), inner.operandAt(0))
        : null;
  }

  /** arith.bitcast(bitcast(z)) → bitcast(z) */
  @Canonicalize
  static @Nullable Value mergeIntoArith(org.mlir4j.dialects.arith.BitcastOp op, Rewriter rewriter) {
    return op.in().definingOp() instanceof BitcastOp inner
        ? cast(rewriter, op.out().type(), inner.operand())
        : null;
  }

  /** One cast of either dialect, if there is one for these types. */
  private static @Nullable Value cast(Builder builder, Type type, Value value) {
    if (converts(value.type(), type)) {
      return Complex.bitcast(builder, type, value);
    }
    return isPlain(type) && isPlain(value.type()) ? Arith.bitcast(builder, type, value) : null;
  }

  private static boolean isPlain(Type type) {
    return type.isSignlessInteger() || type instanceof FloatType;
  }
}
