package org.mlir4j.fortran.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A name that a {@code use} statement gives to an entity of a module. */
@AttributeDef("fir.use_rename")
@Format("`<` $localName `,` $symbol `>`")
public abstract class UseRenameAttr extends DialectAttribute {
  @Property
  public abstract String localName();

  @Property(As.FlatSymbol.class)
  public abstract SymbolRefAttr symbol();
}
