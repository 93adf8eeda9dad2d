package org.mlir4j.pdl.interp;

import org.mlir4j.ir.Dialect;
import org.mlir4j.schema.DialectDef;

/** The steps of matching and rewriting, which patterns are lowered to. */
@DialectDef("pdl_interp")
public final class PdlInterp extends PdlInterpOps implements Dialect {
  /** The function that is asked about each op. */
  public static final String MATCHER = "matcher";

  /** The module beside it that holds a function for each rewrite. */
  public static final String REWRITERS = "rewriters";

  PdlInterp() {}
}
