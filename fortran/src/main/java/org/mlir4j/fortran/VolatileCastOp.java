package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The same address or descriptor, now volatile or no longer so. */
@Op("fir.volatile_cast")
public abstract class VolatileCastOp extends SimpleOp implements Pure {
  @Operand(Holds.Variable.class)
  public abstract Value value();

  @Result(Holds.Variable.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    require(
        FirTypes.withVolatility(value().type(), false)
            == FirTypes.withVolatility(res().type(), false),
        "the two types may differ only in being volatile");
  }

  /** cast x to its own type → x */
  @Fold
  @Nullable Value dropIdentity() {
    return value().type() == res().type() ? value() : null;
  }
}
