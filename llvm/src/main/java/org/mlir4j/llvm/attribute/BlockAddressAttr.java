package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The address of a tagged block. */
@AttributeDef("llvm.blockaddress")
@Format("`<` struct(params) `>`")
public abstract class BlockAddressAttr extends DialectAttribute {

  @Property(As.FlatSymbol.class)
  public abstract SymbolRefAttr function();

  @Property
  public abstract BlockTagAttr tag();
}
