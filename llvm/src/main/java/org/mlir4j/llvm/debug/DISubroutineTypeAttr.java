package org.mlir4j.llvm.debug;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A function's type: the result, and then the parameters. */
@AttributeDef("llvm.di_subroutine_type")
@Format("`<` struct(params) `>`")
public abstract class DISubroutineTypeAttr extends DITypeAttr {

  @Property(Dwarf.Convention.class)
  public abstract @Nullable String callingConvention();

  @Property(byDefault = "[]")
  public abstract List<DITypeAttr> types();
}
