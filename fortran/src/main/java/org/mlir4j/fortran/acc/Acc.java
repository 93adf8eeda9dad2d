package org.mlir4j.fortran.acc;

import org.mlir4j.ir.Dialect;
import org.mlir4j.schema.DialectDef;

/** OpenACC directives. */
@DialectDef("acc")
public final class Acc extends AccOps implements Dialect {
  Acc() {}
}
