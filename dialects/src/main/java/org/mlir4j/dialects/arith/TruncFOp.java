package org.mlir4j.dialects.arith;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Rounds a float to a narrower type. */
@Op("arith.truncf")
@Format("$in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)")
public abstract class TruncFOp extends CastOp {
  @Property
  public abstract @Nullable RoundingMode roundingmode();

  @Property
  public abstract @Nullable Set<FastMath> fastmath();

  @Override
  boolean converts(Type from, Type to) {
    return from instanceof FloatType && to instanceof FloatType && from.bitWidth() > to.bitWidth();
  }

  @Override
  String conversion() {
    return "a float to a narrower one";
  }

  /**
   * Only a value that needs no rounding is worked out, as the mode may be chosen when the program
   * runs.
   */
  @Override
  public @Nullable WideInt evaluate(WideInt bits) {
    return convertExactly(bits);
  }

  /** truncf(extf(x : T)) : T → x */
  @Fold
  @Nullable Value undoExtension() {
    return in().definingOp() instanceof ExtFOp inner && inner.from() == to() && inner.isExact()
        ? inner.in()
        : null;
  }

  /** truncf(extf(x)) → truncf(x), if x is wider than the result */
  @Fold
  boolean skipExtension() {
    return in().definingOp() instanceof ExtFOp inner
        && inner.from().bitWidth() > to().bitWidth()
        && inner.isExact()
        && castInstead(inner.in());
  }

  /** truncf(float(x)) → float(x), if that does not merge two roundings into one */
  @Canonicalize
  @Nullable Value convertDirectly(Rewriter rewriter) {
    if (!(in().definingOp() instanceof IntegerToFloatOp inner)
        || !inner.isExact()
        || roundingmode() != null) {
      return null;
    }
    return inner.isSigned()
        ? Arith.sitofp(rewriter, out().type(), inner.in())
        : Arith.uitofp(rewriter, out().type(), inner.in());
  }
}
