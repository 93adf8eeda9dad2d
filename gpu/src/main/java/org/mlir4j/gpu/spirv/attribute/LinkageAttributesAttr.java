package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The name by which other modules know a symbol. */
@AttributeDef("spirv.linkage_attributes")
@Format("`<` struct(params) `>`")
public abstract class LinkageAttributesAttr extends DialectAttribute {
  @Property(name = "linkage_name")
  public abstract String linkageName();

  @Property(name = "linkage_type")
  public abstract LinkageType linkageType();
}
