package org.mlir4j.fortran;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Gives a global its first value. */
@Op(value = "fir.has_value", parents = "fir.global")
@Format("$resval attr-dict `:` type($resval)")
public abstract class HasValueOp extends FirOp implements Terminator {
  @Operand
  public abstract Value resval();
}
