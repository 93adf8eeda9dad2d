package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Hints on vectorizing a loop. */
@AttributeDef("llvm.loop_vectorize")
@Format("`<` struct(params) `>`")
public abstract class LoopVectorizeAttr extends DialectAttribute {

  @Property(As.Bool.class)
  public abstract @Nullable Boolean disable();

  @Property(As.Bool.class)
  public abstract @Nullable Boolean predicateEnable();

  @Property(As.Bool.class)
  public abstract @Nullable Boolean scalableEnable();

  @Property
  public abstract @Nullable IntegerAttr width();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupVectorized();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupEpilogue();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupAll();

  @Override
  public String alias() {
    return "loop_vectorize";
  }
}
