package org.mlir4j.llvm;

import java.util.Set;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.attribute.Overflow;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** An integer op that wraps, unless it promises not to. */
@Format("$lhs `,` $rhs (`overflow` `<` $overflowFlags^ `>`)? attr-dict `:` type($result)")
public abstract class OverflowingOp extends IntegerBinaryOp implements Pure {

  @Property(byDefault = "0 : i32", inline = true)
  public abstract Set<Overflow> overflowFlags();
}
