package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Marks a variable that a {@code declare} directive names. */
@AttributeDef("acc.declare")
@Format("`<` struct(params) `>`")
public abstract class DeclareAttr extends DialectAttribute {
  @Property
  public abstract DataClause dataClause();

  @Property(value = As.Bool.class, byDefault = "false")
  public abstract boolean implicit();
}
