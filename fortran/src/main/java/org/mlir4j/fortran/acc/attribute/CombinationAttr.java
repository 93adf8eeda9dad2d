package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A {@link Combination}. */
@AttributeDef("acc.combined_constructs")
@Format("`<` $value `>`")
public abstract class CombinationAttr extends DialectAttribute {
  @Property
  public abstract Combination value();
}
