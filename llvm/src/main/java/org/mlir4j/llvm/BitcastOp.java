package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The same bits as another type. */
@Op("llvm.bitcast")
public abstract class BitcastOp extends CastOp {
  @Override
  @Operand(Takes.NonAggregate.class)
  public abstract Value operand();

  @Override
  @Result(Takes.NonAggregate.class)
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

  @Override
  protected void verifySelf() {
    Type from = operand().type();
    Type to = result().type();
    if ((from.elementOrSelf() instanceof PointerType || to.elementOrSelf() instanceof PointerType)
        && (from.elementOrSelf() != to.elementOrSelf()
            || from instanceof VectorType != to instanceof VectorType)) {
      throw error(
          "it cannot turn %s into %s: pointers stay pointers of their address space, and stay scalars or vectors",
          from, to);
    }
  }
}
