package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Which member of which source type an access touches. */
@AttributeDef("llvm.tbaa_tag")
@Format("`<` struct(params) `>`")
public abstract class TbaaTagAttr extends DialectAttribute {

  @Property(name = "base_type")
  public abstract TbaaTypeDescriptorAttr baseType();

  @Property(name = "access_type")
  public abstract TbaaTypeDescriptorAttr accessType();

  @Property
  public abstract long offset();

  @Property(value = As.Bool.class, name = "constant", byDefault = "false")
  public abstract boolean isConstant();

  @Override
  public String alias() {
    return "tbaa_tag";
  }
}
