package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The bounds of the multiple by which the hardware scales vectors. */
@AttributeDef("llvm.vscale_range")
@Format("`<` struct(params) `>`")
public abstract class VScaleRangeAttr extends DialectAttribute {

  @Property
  public abstract IntegerAttr minRange();

  @Property
  public abstract IntegerAttr maxRange();
}
