package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** One of Fortran's character types. */
@AttributeDef("llvm.di_string_type")
@Format("`<` struct(params) `>`")
public abstract class DIStringTypeAttr extends DITypeAttr {

  @Property(Dwarf.Tag.class)
  public abstract @Nullable String tag();

  @Property
  public abstract StringAttr name();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long sizeInBits();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long alignInBits();

  @Property
  public abstract @Nullable DIVariableAttr stringLength();

  @Property
  public abstract @Nullable DIExpressionAttr stringLengthExp();

  @Property
  public abstract @Nullable DIExpressionAttr stringLocationExp();

  @Property(Dwarf.Encoding.class)
  public abstract @Nullable String encoding();
}
