package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;

/** Widens an integer with copies of its sign bit. */
@Op("arith.extsi")
public abstract class ExtSIOp extends ExtensionOp {
  @Override
  public boolean isSigned() {
    return true;
  }

  /** extsi(extui(x)) → extui(x) */
  @Canonicalize
  @Nullable Value ofUnsigned(Rewriter rewriter) {
    return in().definingOp() instanceof ExtUIOp inner
        ? Arith.extui(rewriter, out().type(), inner.in())
        : null;
  }
}
