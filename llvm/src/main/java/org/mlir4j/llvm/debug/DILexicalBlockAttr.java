package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A block of statements. */
@AttributeDef("llvm.di_lexical_block")
@Format("`<` struct(params) `>`")
public abstract class DILexicalBlockAttr extends DILocalScopeAttr {

  @Property
  public abstract DIScopeAttr scope();

  @Property
  public abstract @Nullable DIFileAttr file();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long line();

  @Property(value = Unsigned.class, byDefault = "0")
  public abstract long column();
}
