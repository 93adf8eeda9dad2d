package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** One of Fortran's common blocks. */
@AttributeDef("llvm.di_common_block")
@Format("`<` struct(params) `>`")
public abstract class DICommonBlockAttr extends DIScopeAttr {

  @Property
  public abstract DIScopeAttr scope();

  @Property
  public abstract @Nullable DIGlobalVariableAttr decl();

  @Property
  public abstract StringAttr name();

  @Property
  public abstract @Nullable DIFileAttr file();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long line();
}
