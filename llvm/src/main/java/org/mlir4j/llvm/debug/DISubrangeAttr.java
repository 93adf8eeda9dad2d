package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** One dimension of an array. */
@AttributeDef("llvm.di_subrange")
@Format("`<` struct(params) `>`")
public abstract class DISubrangeAttr extends DINodeAttr {

  @Property
  public abstract @Nullable Attribute count();

  @Property
  public abstract @Nullable Attribute lowerBound();

  @Property
  public abstract @Nullable Attribute upperBound();

  @Property
  public abstract @Nullable Attribute stride();

  @Override
  public @Nullable String alias() {
    return null;
  }
}
