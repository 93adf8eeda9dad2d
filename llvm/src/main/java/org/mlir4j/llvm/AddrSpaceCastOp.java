package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A pointer to the same place through another address space. */
@Op("llvm.addrspacecast")
public abstract class AddrSpaceCastOp extends CastOp implements ViewLike {
  @Override
  @Operand(Takes.Pointers.class)
  public abstract Value operand();

  @Override
  @Result(Takes.Pointers.class)
  public abstract Value result();

  /** cast(cast(x : T)) : T → x */
  @Fold
  @Nullable Value dropRoundTrip() {
    return cancel();
  }

  /** cast(cast(x)) → cast(x) */
  @Fold
  boolean merge() {
    return skipInner();
  }
}
