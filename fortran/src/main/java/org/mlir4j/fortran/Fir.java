package org.mlir4j.fortran;

import org.mlir4j.ir.Dialect;
import org.mlir4j.schema.DialectDef;

/** Fortran programs as flang writes them. */
@DialectDef("fir")
public final class Fir extends FirOps implements Dialect {
  Fir() {}
}
