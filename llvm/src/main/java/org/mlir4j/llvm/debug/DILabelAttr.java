package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A label that the source can jump to. */
@AttributeDef("llvm.di_label")
@Format("`<` struct(params) `>`")
public abstract class DILabelAttr extends DINodeAttr {

  @Property
  public abstract DIScopeAttr scope();

  @Property
  public abstract @Nullable StringAttr name();

  @Property
  public abstract @Nullable DIFileAttr file();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long line();
}
