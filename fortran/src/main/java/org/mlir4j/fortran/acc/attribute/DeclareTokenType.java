package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.ir.DialectType;
import org.mlir4j.schema.TypeDef;

/** Ties the end of a {@code declare} directive's reach to its start. */
@TypeDef("acc.declare_token")
public abstract class DeclareTokenType extends DialectType {}
