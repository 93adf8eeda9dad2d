package org.mlir4j.linalg.script;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Stands for an operand among the options of {@code transform.apply_registered_pass}. */
@AttributeDef("transform.param_operand")
@Format("`<` `index` `=` $index `>`")
public abstract class ParamOperandAttr extends DialectAttribute {
  @Property
  public abstract IntegerAttr index();
}
