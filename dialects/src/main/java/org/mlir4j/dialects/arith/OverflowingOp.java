package org.mlir4j.dialects.arith;

import java.util.Set;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** An integer op that wraps, unless it promises not to. */
@Format("$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)")
public abstract class OverflowingOp extends IntegerBinaryOp implements Pure {
  @Property(byDefault = IntegerOverflow.NONE)
  public abstract Set<IntegerOverflow> overflowFlags();

  /** A new set of the promises that both ops make. */
  final Set<IntegerOverflow> flagsSharedWith(OverflowingOp other) {
    Set<IntegerOverflow> flags = overflowFlags();
    if (!flags.isEmpty()) {
      flags.retainAll(other.overflowFlags());
    }
    return flags;
  }
}
