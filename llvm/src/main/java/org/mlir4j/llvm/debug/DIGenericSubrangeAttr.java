package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Each dimension of an array whose rank is known only at run time. */
@AttributeDef("llvm.di_generic_subrange")
@Format("`<` struct(params) `>`")
public abstract class DIGenericSubrangeAttr extends DINodeAttr {

  @Property
  public abstract @Nullable Attribute count();

  @Property
  public abstract Attribute lowerBound();

  @Property
  public abstract @Nullable Attribute upperBound();

  @Property
  public abstract Attribute stride();

  @Override
  public @Nullable String alias() {
    return null;
  }
}
