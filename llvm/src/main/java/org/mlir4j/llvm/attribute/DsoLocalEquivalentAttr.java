package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The constant that {@code dso_local_equivalent} gives. */
@AttributeDef("llvm.dso_local_equivalent")
@Format("$function")
public abstract class DsoLocalEquivalentAttr extends DialectAttribute {

  @Property(As.FlatSymbol.class)
  public abstract SymbolRefAttr function();
}
