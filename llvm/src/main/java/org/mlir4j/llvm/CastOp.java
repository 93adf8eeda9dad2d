package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.schema.Format;

/** A value as one of another type. */
@Format("$operand attr-dict `:` type($operand) `to` type($result)")
public abstract class CastOp extends Operation implements Pure {
  /** What is converted. */
  public abstract Value operand();

  /** What it becomes. */
  public abstract Value result();

  /** cast(x : T) : T → x, and cast(cast(x : T)) : T → x */
  final @Nullable Value cancel() {
    return operand().type() == result().type()
        ? operand()
        : operand().definingOp() instanceof CastOp inner
                && inner.definition() == definition()
                && inner.operand().type() == result().type()
            ? inner.operand()
            : null;
  }

  /** cast(cast(x)) → cast(x) */
  final boolean skipInner() {
    if (operand().definingOp() instanceof CastOp inner
        && inner.definition() == definition()
        && inner != this) {
      useAt(0).set(inner.operand());
      return true;
    }
    return false;
  }

  /** Throws unless each lane of the result is wider than the operand's. */
  final void verifyExtension() {
    Type from = operand().type();
    Type to = result().type();
    if (!LlvmType.haveSameLength(from, to)) {
      throw error("%s and %s must both be scalars, or vectors of one length", from, to);
    }
    if (to.elementOrSelf().bitWidth() <= from.elementOrSelf().bitWidth()) {
      throw error("%s must be wider than %s", to, from);
    }
  }
}
