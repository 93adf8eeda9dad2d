package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.BoxCharType;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The length of a string. */
@Op("fir.boxchar_len")
public abstract class BoxCharLenOp extends SimpleOp implements NoMemoryEffect {
  @Operand(BoxCharType.class)
  public abstract Value val();

  @Result(Holds.Integral.class)
  public abstract Value res();

  /** boxchar_len (emboxchar a, n) → n */
  @Fold
  @Nullable Value unpair() {
    return val().definingOp() instanceof EmboxCharOp pair && pair.len().type() == res().type()
        ? pair.len()
        : null;
  }
}
