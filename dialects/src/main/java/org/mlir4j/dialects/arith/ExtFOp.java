package org.mlir4j.dialects.arith;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Widens a float. */
@Op("arith.extf")
@Format("$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)")
public abstract class ExtFOp extends CastOp {
  @Property
  public abstract @Nullable Set<FastMath> fastmath();

  @Override
  boolean converts(Type from, Type to) {
    return from instanceof FloatType && to instanceof FloatType && from.bitWidth() < to.bitWidth();
  }

  @Override
  String conversion() {
    return "a float to a wider one";
  }

  @Override
  public @Nullable WideInt evaluate(WideInt bits) {
    return convertExactly(bits);
  }

  /** extf(truncf(x)) → x, if both may be contracted */
  @Fold
  @Nullable Value undoTruncation() {
    return in().definingOp() instanceof TruncFOp inner
            && inner.in().type() == out().type()
            && contracts(fastmath())
            && contracts(inner.fastmath())
        ? inner.in()
        : null;
  }

  private static boolean contracts(@Nullable Set<FastMath> flags) {
    return flags != null && flags.contains(FastMath.CONTRACT);
  }

  /** Whether the wider format holds every value of the narrower. */
  final boolean isExact() {
    FloatFormat narrow = Constants.format(from());
    FloatFormat wide = Constants.format(to());
    return narrow.precision() <= wide.precision()
        && narrow.maxExponent() <= wide.maxExponent()
        && narrow.minExponent() >= wide.minExponent();
  }
}
