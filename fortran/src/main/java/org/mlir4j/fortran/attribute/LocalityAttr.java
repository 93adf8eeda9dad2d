package org.mlir4j.fortran.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The sort of a locality specifier. */
@AttributeDef("fir.locality_specifier_type")
@Format("`{` `type` `=` $value `}`")
public abstract class LocalityAttr extends DialectAttribute {
  @Property
  public abstract Locality value();
}
