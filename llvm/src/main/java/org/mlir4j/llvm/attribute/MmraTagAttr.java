package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A tag that relaxes the memory model between ops that do not share it. */
@AttributeDef("llvm.mmra_tag")
@Format("`<` $prefix `` `:` `` $suffix `>`")
public abstract class MmraTagAttr extends DialectAttribute {

  @Property
  public abstract String prefix();

  @Property
  public abstract String suffix();

  @Override
  public String alias() {
    return "mmra_tag";
  }
}
