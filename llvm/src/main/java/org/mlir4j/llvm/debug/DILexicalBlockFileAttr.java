package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The part of a block that comes from another file. */
@AttributeDef("llvm.di_lexical_block_file")
@Format("`<` struct(params) `>`")
public abstract class DILexicalBlockFileAttr extends DILocalScopeAttr {

  @Property
  public abstract DIScopeAttr scope();

  @Property
  public abstract @Nullable DIFileAttr file();

  @Property(Unsigned.class)
  public abstract long discriminator();
}
