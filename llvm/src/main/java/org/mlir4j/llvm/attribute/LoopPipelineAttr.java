package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Hints on overlapping the iterations of a loop. */
@AttributeDef("llvm.loop_pipeline")
@Format("`<` struct(params) `>`")
public abstract class LoopPipelineAttr extends DialectAttribute {

  @Property(As.Bool.class)
  public abstract @Nullable Boolean disable();

  @Property
  public abstract @Nullable IntegerAttr initiationinterval();

  @Override
  public String alias() {
    return "loop_pipeline";
  }
}
