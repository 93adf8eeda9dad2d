package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The number of a block whose address is taken. */
@AttributeDef("llvm.blocktag")
@Format("`<` struct(params) `>`")
public abstract class BlockTagAttr extends DialectAttribute {

  @Property(Unsigned.class)
  public abstract long id();
}
