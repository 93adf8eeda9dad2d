package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A {@link GangArgument}. */
@AttributeDef("acc.gang_arg_type")
@Format("`<` $value `>`")
public abstract class GangArgumentAttr extends DialectAttribute {
  @Property
  public abstract GangArgument value();
}
