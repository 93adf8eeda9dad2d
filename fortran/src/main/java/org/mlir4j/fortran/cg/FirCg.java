package org.mlir4j.fortran.cg;

import org.mlir4j.ir.Dialect;
import org.mlir4j.schema.DialectDef;

/** The ops of FIR that take shapes and slices, with the numbers in those as their own operands. */
@DialectDef("fircg")
public final class FirCg extends FirCgOps implements Dialect {
  FirCg() {}
}
