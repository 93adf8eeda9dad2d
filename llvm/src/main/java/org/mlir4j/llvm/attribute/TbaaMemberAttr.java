package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Property;

/** A member of a source type, and its offset. */
@AttributeDef("llvm.tbaa_member")
public abstract class TbaaMemberAttr extends DialectAttribute {

  @Property
  public abstract TbaaNodeAttr type();

  @Property
  public abstract long offset();
}
