package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A module of the source language. */
@AttributeDef("llvm.di_module")
@Format("`<` struct(params) `>`")
public abstract class DIModuleAttr extends DIScopeAttr {

  @Property
  public abstract @Nullable DIFileAttr file();

  @Property
  public abstract @Nullable DIScopeAttr scope();

  @Property
  public abstract @Nullable StringAttr name();

  @Property
  public abstract @Nullable StringAttr configMacros();

  @Property
  public abstract @Nullable StringAttr includePath();

  @Property
  public abstract @Nullable StringAttr apinotes();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long line();

  @Property(value = As.Bool.class, byDefault = "false")
  public abstract boolean isDecl();
}
