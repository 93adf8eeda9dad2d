package org.mlir4j.fortran;

import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Op;

/** Ends a table of a derived type. */
@Op("fir.end")
public abstract class FirEndOp extends FirOp implements Terminator, NoMemoryEffect {}
