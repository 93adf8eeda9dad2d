package org.mlir4j.dialects.tensor;

import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.scf.ParallelCombining;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Op;

/** Writes one iteration's slice of a shared output of a parallel loop. */
@Op(value = "tensor.parallel_insert_slice", parents = "scf.forall.in_parallel")
public abstract class ParallelInsertSliceOp extends SliceInsertionOp implements ParallelCombining {
  @Override
  public Value destination() {
    return dest();
  }

  @Override
  public Value applyTo(Builder builder, Value tensor) {
    return Tensor.insertSlice(builder, source(), tensor, slice());
  }

  @Override
  final boolean replaceBy(Rewriter rewriter, Type partType, Value part, Value whole, Slice slice) {
    Value exact = Tensor.castTo(rewriter.insertBefore(parentRegion().owner()), partType, part);
    Tensor.parallelInsertSlice(rewriter.insertBefore(this), exact, whole, slice);
    return rewriter.erase(this);
  }
}
