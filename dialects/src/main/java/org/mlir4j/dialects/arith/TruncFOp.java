package org.mlir4j.dialects.arith;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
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
    WideFloat value =
        WideFloat.ofBits(Constants.format(from()), bits).convertExactly(Constants.format(to()));
    return value == null ? null : value.bits();
  }
}
