package org.mlir4j.llvm.debug;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A local variable, or the parameter whose position from 1 is {@code arg}. */
@AttributeDef("llvm.di_local_variable")
@Format("`<` struct(params) `>`")
public abstract class DILocalVariableAttr extends DIVariableAttr {

  @Property
  public abstract DIScopeAttr scope();

  @Property
  public abstract @Nullable StringAttr name();

  @Property
  public abstract @Nullable DIFileAttr file();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long line();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long arg();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long alignInBits();

  @Property
  public abstract @Nullable DITypeAttr type();

  @Property(byDefault = "0 : i32")
  public abstract Set<DIFlag> flags();
}
