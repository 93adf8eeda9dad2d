package org.mlir4j.dialects.arith;

import java.util.Set;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** The low bits of an integer. */
@Op("arith.trunci")
@Format("$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)")
public abstract class TruncIOp extends CastOp {
  @Property(byDefault = IntegerOverflow.NONE)
  public abstract Set<IntegerOverflow> overflowFlags();

  abstract void setOverflowFlags(Set<IntegerOverflow> flags);

  @Override
  boolean converts(Type from, Type to) {
    return from.isSignlessInteger() && to.isSignlessInteger() && from.bitWidth() > to.bitWidth();
  }

  @Override
  String conversion() {
    return "a signless integer to a narrower one";
  }

  @Override
  public WideInt evaluate(WideInt bits) {
    return bits.truncate(to().bitWidth());
  }
}
