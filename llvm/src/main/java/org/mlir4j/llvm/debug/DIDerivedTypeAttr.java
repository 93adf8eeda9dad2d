package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A pointer, a qualified type, a type name or a member. */
@AttributeDef("llvm.di_derived_type")
@Format("`<` struct(params) `>`")
public abstract class DIDerivedTypeAttr extends DITypeAttr {

  @Property(Dwarf.Tag.class)
  public abstract @Nullable String tag();

  @Property
  public abstract @Nullable StringAttr name();

  @Property
  public abstract @Nullable DITypeAttr baseType();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long sizeInBits();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long alignInBits();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long offsetInBits();

  @Property(Unsigned.class)
  public abstract @Nullable Long dwarfAddressSpace();

  @Property
  public abstract @Nullable DINodeAttr extraData();
}
