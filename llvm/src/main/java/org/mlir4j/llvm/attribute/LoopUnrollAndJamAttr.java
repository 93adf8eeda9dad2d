package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Hints on unrolling a loop and fusing the copies of the one inside. */
@AttributeDef("llvm.loop_unroll_and_jam")
@Format("`<` struct(params) `>`")
public abstract class LoopUnrollAndJamAttr extends DialectAttribute {

  @Property(As.Bool.class)
  public abstract @Nullable Boolean disable();

  @Property
  public abstract @Nullable IntegerAttr count();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupOuter();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupInner();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupRemainderOuter();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupRemainderInner();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupAll();

  @Override
  public String alias() {
    return "loop_unroll_and_jam";
  }
}
