package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The promise that this many bytes can be read through a pointer. */
@AttributeDef("llvm.dereferenceable")
@Format("`<` struct(params) `>`")
public abstract class DereferenceableAttr extends DialectAttribute {

  @Property(Unsigned.class)
  public abstract long bytes();

  @Property(value = As.Bool.class, byDefault = "false")
  public abstract boolean mayBeNull();
}
