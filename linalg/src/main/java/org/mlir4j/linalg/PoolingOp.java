package org.mlir4j.linalg;

import java.util.List;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;

/** Combines the elements under a window, of which the second input gives only the shape. */
public abstract class PoolingOp extends SlidingWindowOp {
  /** How an element is combined with those before it. */
  public abstract ElementwiseKind combiner();

  @Override
  final Value compute(Builder builder, List<Value> elements) {
    ElementwiseKind combiner = combiner();
    TypeFn cast =
        combiner == ElementwiseKind.MAX_UNSIGNED || combiner == ElementwiseKind.MIN_UNSIGNED
            ? TypeFn.CAST_UNSIGNED
            : TypeFn.CAST_SIGNED;
    Value sofar = elements.get(2);
    return Scalars.binary(
        builder, combiner, sofar, Scalars.cast(builder, cast, sofar.type(), elements.get(0)));
  }
}
