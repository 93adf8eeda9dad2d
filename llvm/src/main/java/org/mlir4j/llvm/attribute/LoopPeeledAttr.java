package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Hints on the iterations already peeled from a loop. */
@AttributeDef("llvm.loop_peeled")
@Format("`<` struct(params) `>`")
public abstract class LoopPeeledAttr extends DialectAttribute {

  @Property
  public abstract @Nullable IntegerAttr count();

  @Override
  public String alias() {
    return "loop_peeled";
  }
}
