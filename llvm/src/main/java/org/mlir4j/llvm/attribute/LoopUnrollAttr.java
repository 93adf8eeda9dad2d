package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Hints on unrolling a loop. */
@AttributeDef("llvm.loop_unroll")
@Format("`<` struct(params) `>`")
public abstract class LoopUnrollAttr extends DialectAttribute {

  @Property(As.Bool.class)
  public abstract @Nullable Boolean disable();

  @Property
  public abstract @Nullable IntegerAttr count();

  @Property(As.Bool.class)
  public abstract @Nullable Boolean runtimeDisable();

  @Property(As.Bool.class)
  public abstract @Nullable Boolean full();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupUnrolled();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupRemainder();

  @Property
  public abstract @Nullable LoopAnnotationAttr followupAll();

  @Override
  public String alias() {
    return "loop_unroll";
  }
}
