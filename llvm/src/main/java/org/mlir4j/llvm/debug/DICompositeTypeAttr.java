package org.mlir4j.llvm.debug;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/**
 * A struct, union, enum or array. Inside itself it is written as its {@code recId} with {@code
 * isRecSelf}.
 */
@AttributeDef("llvm.di_composite_type")
@Format("`<` struct(params) `>`")
public abstract class DICompositeTypeAttr extends DITypeAttr {

  @Property
  public abstract @Nullable DistinctAttr recId();

  @Property(value = As.Bool.class, byDefault = "false")
  public abstract boolean isRecSelf();

  @Property(Dwarf.Tag.class)
  public abstract @Nullable String tag();

  @Property
  public abstract @Nullable StringAttr name();

  @Property
  public abstract @Nullable DIFileAttr file();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long line();

  @Property
  public abstract @Nullable DIScopeAttr scope();

  @Property
  public abstract @Nullable DITypeAttr baseType();

  @Property(byDefault = "0 : i32")
  public abstract Set<DIFlag> flags();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long sizeInBits();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long alignInBits();

  @Property
  public abstract @Nullable DIExpressionAttr dataLocation();

  @Property
  public abstract @Nullable DIExpressionAttr rank();

  @Property
  public abstract @Nullable DIExpressionAttr allocated();

  @Property
  public abstract @Nullable DIExpressionAttr associated();

  @Property(byDefault = "[]")
  public abstract List<DINodeAttr> elements();
}
