package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** How often one function called another in a profile. */
@AttributeDef("llvm.cgprofile_entry")
@Format("`<` struct(params) `>`")
public abstract class CallGraphEntryAttr extends DialectAttribute {

  @Property(As.FlatSymbol.class)
  public abstract @Nullable SymbolRefAttr from();

  @Property(As.FlatSymbol.class)
  public abstract @Nullable SymbolRefAttr to();

  @Property(Unsigned.class)
  public abstract long count();
}
