package org.mlir4j.pdl;

import org.mlir4j.ir.Dialect;
import org.mlir4j.schema.DialectDef;

/** Rewrite patterns as IR: what to match, and what to put in its place. */
@DialectDef("pdl")
public final class Pdl extends PdlOps implements Dialect {
  Pdl() {}
}
