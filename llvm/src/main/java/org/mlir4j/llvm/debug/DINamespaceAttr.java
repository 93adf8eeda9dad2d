package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A namespace. */
@AttributeDef("llvm.di_namespace")
@Format("`<` struct(params) `>`")
public abstract class DINamespaceAttr extends DIScopeAttr {

  @Property
  public abstract @Nullable StringAttr name();

  @Property
  public abstract @Nullable DIScopeAttr scope();

  @Property(As.Bool.class)
  public abstract boolean exportSymbols();
}
