package org.mlir4j.dialects.dlti;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The alignment of pointers to functions, in bits. */
@AttributeDef("dlti.function_pointer_alignment")
@Format("`<` $alignment `,` `function_dependent` `=` $function_dependent `>`")
public abstract class FunctionPointerAlignmentAttr extends DialectAttribute {
  @Property
  public abstract long alignment();

  /** Whether a function's own alignment also counts. */
  @Property(value = As.Bool.class, name = "function_dependent")
  public abstract boolean functionDependent();
}
