package org.mlir4j.llvm.debug;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A name that a scope takes from another. */
@AttributeDef("llvm.di_imported_entity")
@Format("`<` struct(params) `>`")
public abstract class DIImportedEntityAttr extends DINodeAttr {

  @Property(Dwarf.Tag.class)
  public abstract @Nullable String tag();

  @Property
  public abstract DIScopeAttr scope();

  @Property
  public abstract DINodeAttr entity();

  @Property
  public abstract @Nullable DIFileAttr file();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long line();

  @Property
  public abstract @Nullable StringAttr name();

  @Property(byDefault = "[]")
  public abstract List<DINodeAttr> elements();
}
