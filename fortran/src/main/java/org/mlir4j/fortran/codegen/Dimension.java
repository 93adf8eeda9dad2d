package org.mlir4j.fortran.codegen;

import java.util.function.Supplier;
import org.mlir4j.fortran.cg.SectionOp;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.Llvm;

/** One dimension of an op that reaches into an array. What it gives is built as an {@code i64}. */
record Dimension(Emission code, SectionOp op, int number) {
  boolean isSliced() {
    return !op.slice().isEmpty();
  }

  /** Whether the result has this dimension, and not just one index of it. */
  boolean isKept() {
    return !isSliced() || !Emission.isUndefined(op.slice().get(3 * number + 1));
  }

  /** The lower bound, or the given 1 if the op has none. */
  Value origin(Supplier<Value> one) {
    return op.shift().isEmpty() ? one.get() : code.wide(op.shift().get(number));
  }

  Value extent() {
    return code.wide(op.shape().get(number));
  }

  /** The slice's first index. */
  Value first() {
    return code.wide(op.slice().get(3 * number));
  }

  /** The slice's last index. */
  Value last() {
    return code.wide(op.slice().get(3 * number + 1));
  }

  /** The slice's step. */
  Value step() {
    return code.wide(op.slice().get(3 * number + 2));
  }

  /** The number of indices from a first to a last by a step. */
  Value count(Value first, Value last, Value step) {
    Value zero = code.i64(0);
    return code.atLeast(
        Llvm.sdiv(code.rewriter(), code.add(code.sub(last, first), step), step), zero, zero);
  }
}
