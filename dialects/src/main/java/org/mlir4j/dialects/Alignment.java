package org.mlir4j.dialects;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;

/** A property that is an alignment in bytes: a power of two. */
public final class Alignment extends As.IntegerOf<Long> {
  /** The kind. */
  public Alignment() {
    super(new Is.I64(), "a power of two of type i64");
  }

  @Override
  public boolean accepts(Attribute stored) {
    return super.accepts(stored) && decode(stored) > 0 && Long.bitCount(decode(stored)) == 1;
  }

  @Override
  public Long decode(Attribute stored) {
    return ((IntegerAttr) stored).longValue();
  }
}
