package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A set of accesses that a loop can declare independent. */
@AttributeDef("llvm.access_group")
@Format("`<` struct(params) `>`")
public abstract class AccessGroupAttr extends DialectAttribute {

  @Property
  public abstract DistinctAttr id();

  @Override
  public String alias() {
    return "access_group";
  }
}
