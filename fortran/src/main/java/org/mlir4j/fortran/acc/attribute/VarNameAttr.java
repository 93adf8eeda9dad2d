package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A variable's name in the source. */
@AttributeDef("acc.var_name")
@Format("`<` $name `>`")
public abstract class VarNameAttr extends DialectAttribute {
  @Property
  public abstract String name();
}
