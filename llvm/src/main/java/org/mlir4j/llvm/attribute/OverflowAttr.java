package org.mlir4j.llvm.attribute;

import java.util.Set;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Property;

/** Overflow flags as an attribute of their own. */
@AttributeDef("llvm.overflow")
public abstract class OverflowAttr extends DialectAttribute {

  @Property
  public abstract Set<Overflow> flags();
}
