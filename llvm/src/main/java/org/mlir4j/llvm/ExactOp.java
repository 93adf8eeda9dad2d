package org.mlir4j.llvm;

import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** An integer op that can promise to drop no bits that are set. */
@Format("(`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($result)")
public abstract class ExactOp extends IntegerBinaryOp {

  @Property
  public abstract boolean isExact();
}
