package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The type that an OpenCL kernel mostly computes with. */
@AttributeDef("llvm.vec_type_hint")
@Format("`<` struct(params) `>`")
public abstract class VecTypeHintAttr extends DialectAttribute {

  @Property
  public abstract Type hint();

  @Property(value = As.Bool.class, name = "is_signed", byDefault = "false")
  public abstract boolean isSigned();
}
