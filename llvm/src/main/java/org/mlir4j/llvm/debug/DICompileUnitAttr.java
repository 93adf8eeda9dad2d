package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** One run of a compiler on one file. */
@AttributeDef("llvm.di_compile_unit")
@Format("`<` struct(params) `>`")
public abstract class DICompileUnitAttr extends DIScopeAttr {

  @Property
  public abstract DistinctAttr id();

  @Property(Dwarf.Language.class)
  public abstract String sourceLanguage();

  @Property
  public abstract DIFileAttr file();

  @Property
  public abstract @Nullable StringAttr producer();

  @Property(As.Bool.class)
  public abstract boolean isOptimized();

  @Property
  public abstract EmissionKind emissionKind();

  @Property(byDefault = "0")
  public abstract NameTableKind nameTableKind();

  @Property
  public abstract @Nullable StringAttr splitDebugFilename();
}
