package org.mlir4j.llvm.attribute;

import java.util.List;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Property;

/** The libraries that a module must be linked with. */
@AttributeDef("llvm.dependent_libraries")
public abstract class DependentLibrariesAttr extends DialectAttribute {

  @Property
  public abstract List<String> libraries();
}
