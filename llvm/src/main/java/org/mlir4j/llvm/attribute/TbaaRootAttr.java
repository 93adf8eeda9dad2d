package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The root of a tree of source types. */
@AttributeDef("llvm.tbaa_root")
@Format("(`<` struct(params)^ `>`)?")
public abstract class TbaaRootAttr extends TbaaNodeAttr {

  @Property
  public abstract @Nullable StringAttr id();

  @Override
  public String alias() {
    return "tbaa_root";
  }
}
