package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Hints on splitting a loop into several. */
@AttributeDef("llvm.loop_distribute")
@Format("`<` struct(params) `>`")
public abstract class LoopDistributeAttr extends DialectAttribute {

  @Property(As.Bool.class)
  public abstract @Nullable Boolean disable();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupCoincident();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupSequential();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupFallback();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupAll();

  @Override
  public String alias() {
    return "loop_distribute";
  }
}
