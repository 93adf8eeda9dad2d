package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A {@link DeviceType}. */
@AttributeDef("acc.device_type")
@Format("`<` $value `>`")
public abstract class DeviceTypeAttr extends DialectAttribute {
  @Property
  public abstract DeviceType value();
}
