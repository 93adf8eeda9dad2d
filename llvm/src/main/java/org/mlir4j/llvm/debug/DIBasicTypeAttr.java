package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A type that the language has built in. */
@AttributeDef("llvm.di_basic_type")
@Format("`<` struct(params) `>`")
public abstract class DIBasicTypeAttr extends DITypeAttr {

  @Property(Dwarf.Tag.class)
  public abstract @Nullable String tag();

  @Property
  public abstract StringAttr name();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long sizeInBits();

  @Property(Dwarf.Encoding.class)
  public abstract @Nullable String encoding();
}
