package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Property;

/** An address space, as the memory space of another type. */
@AttributeDef("llvm.address_space")
public abstract class AddressSpaceAttr extends DialectAttribute {

  @Property
  public abstract int addressSpace();
}
