package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The machine to compile for. */
@AttributeDef("llvm.target")
@Format("`<` struct(params) `>`")
public abstract class TargetAttr extends DialectAttribute {

  @Property
  public abstract String triple();

  @Property
  public abstract String chip();

  @Property
  public abstract @Nullable TargetFeaturesAttr features();
}
