package org.mlir4j.llvm.debug;

import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A source file. */
@AttributeDef("llvm.di_file")
@Format("`<` $name `in` $directory `>`")
public abstract class DIFileAttr extends DIScopeAttr {

  @Property
  public abstract StringAttr name();

  @Property
  public abstract StringAttr directory();
}
