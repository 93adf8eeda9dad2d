package org.mlir4j.fortran.acc.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The functions that keep a declared variable's device copy in step with its allocation. */
@AttributeDef("acc.declare_action")
@Format("`<` struct(params) `>`")
public abstract class DeclareActionAttr extends DialectAttribute {
  @Property
  public abstract @Nullable SymbolRefAttr preAlloc();

  @Property
  public abstract @Nullable SymbolRefAttr postAlloc();

  @Property
  public abstract @Nullable SymbolRefAttr preDealloc();

  @Property
  public abstract @Nullable SymbolRefAttr postDealloc();
}
