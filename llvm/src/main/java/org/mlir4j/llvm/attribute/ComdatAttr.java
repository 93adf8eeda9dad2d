package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A kind of comdat as an attribute of its own. */
@AttributeDef("llvm.comdat")
@Format("` ` `` $kind")
public abstract class ComdatAttr extends DialectAttribute {

  @Property
  public abstract ComdatKind kind();
}
