package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;

/** A parameter of 64 bits without a sign. */
public final class Unsigned extends As.IntegerOf<Long> {
  public Unsigned() {
    super(new Is.I64());
  }

  @Override
  public Long decode(Attribute stored) {
    return ((IntegerAttr) stored).longValue();
  }

  @Override
  public Attribute parse(Parser in) {
    return IntegerAttr.get(in.context().i64(), in.integer(in.context().i64()));
  }

  @Override
  public void print(Printer out, Attribute stored) {
    out.print(Long.toUnsignedString(decode(stored)));
  }
}
