package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Hints on moving invariant code out of a loop. */
@AttributeDef("llvm.loop_licm")
@Format("`<` struct(params) `>`")
public abstract class LoopLicmAttr extends DialectAttribute {

  @Property(As.Bool.class)
  public abstract @Nullable Boolean disable();

  @Property(As.Bool.class)
  public abstract @Nullable Boolean versioningDisable();

  @Override
  public String alias() {
    return "loop_licm";
  }
}
