package org.mlir4j.fortran;

import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** Ends a block that is never reached, or never left. */
@Op("fir.unreachable")
@Format("attr-dict")
public abstract class UnreachableOp extends FirOp implements Terminator {}
