package org.mlir4j.gpu;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** An {@link AddressSpace} as the memory space of a memref. */
@AttributeDef("gpu.address_space")
@Format("`<` $value `>`")
public abstract class AddressSpaceAttr extends DialectAttribute {
  @Property
  public abstract AddressSpace value();
}
