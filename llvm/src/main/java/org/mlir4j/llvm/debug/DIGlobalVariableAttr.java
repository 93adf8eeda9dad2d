package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A variable that lives as long as the program. */
@AttributeDef("llvm.di_global_variable")
@Format("`<` struct(params) `>`")
public abstract class DIGlobalVariableAttr extends DIVariableAttr {

  @Property
  public abstract @Nullable DIScopeAttr scope();

  @Property
  public abstract @Nullable StringAttr name();

  @Property
  public abstract @Nullable StringAttr linkageName();

  @Property
  public abstract DIFileAttr file();

  @Property(Unsigned.class)
  public abstract long line();

  @Property
  public abstract DITypeAttr type();

  @Property(value = As.Bool.class, byDefault = "false")
  public abstract boolean isLocalToUnit();

  @Property(value = As.Bool.class, byDefault = "false")
  public abstract boolean isDefined();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long alignInBits();
}
