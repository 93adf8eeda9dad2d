package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A note that the source puts on a declaration. */
@AttributeDef("llvm.di_annotation")
@Format("`<` struct(params) `>`")
public abstract class DIAnnotationAttr extends DINodeAttr {

  @Property
  public abstract StringAttr name();

  @Property
  public abstract StringAttr value();

  @Override
  public @Nullable String alias() {
    return null;
  }
}
