package org.mlir4j.fortran.type;

import org.mlir4j.schema.TypeDef;

/** One call of a procedure, within which its dummy arguments do not overlap. */
@TypeDef("fir.dscope")
public abstract class DummyScopeType extends FirType {}
