package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A family of alias scopes. */
@AttributeDef("llvm.alias_scope_domain")
@Format("`<` struct(params) `>`")
public abstract class AliasScopeDomainAttr extends DialectAttribute {

  @Property
  public abstract Attribute id();

  @Property
  public abstract @Nullable StringAttr description();

  @Override
  public String alias() {
    return "alias_scope_domain";
  }
}
