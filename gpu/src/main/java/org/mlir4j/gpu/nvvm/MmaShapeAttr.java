package org.mlir4j.gpu.nvvm;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The sizes of a product of an m × k and a k × n matrix. */
@AttributeDef("nvvm.shape")
@Format("`<` struct(params) `>`")
public abstract class MmaShapeAttr extends DialectAttribute {
  @Property
  public abstract int m();

  @Property
  public abstract int n();

  @Property
  public abstract int k();

  /** As instructions spell it. */
  final String geometry() {
    return "m" + m() + "n" + n() + "k" + k();
  }
}
