package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** How many iterations of a loop to interleave. */
@AttributeDef("llvm.loop_interleave")
@Format("`<` struct(params) `>`")
public abstract class LoopInterleaveAttr extends DialectAttribute {

  @Property
  public abstract IntegerAttr count();

  @Override
  public String alias() {
    return "loop_interleave";
  }
}
