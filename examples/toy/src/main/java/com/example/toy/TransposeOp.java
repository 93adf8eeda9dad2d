package com.example.toy;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** The array with its axes in reverse order. */
@Op("toy.transpose")
@Format("$input attr-dict `:` type($input) `->` type($result)")
public abstract class TransposeOp extends ArrayOp {
  @Operand(IsArray.class)
  public abstract Value input();

  /** The axis of the input that each axis of the result is. */
  final long[] permutation() {
    int rank = shapeOf(input()).length;
    return LongStream.range(0, rank).map(axis -> rank - 1 - axis).toArray();
  }

  @Override
  long[] inferShape() {
    long[] shape = shapeOf(input());
    return Arrays.stream(permutation()).map(axis -> shape[(int) axis]).toArray();
  }

  /** x'' → x */
  @Fold
  @Nullable Value cancel() {
    return input().definingOp() instanceof TransposeOp inner
            && inner.input().type() == result().type()
        ? inner.input()
        : null;
  }

  /** x' → x, if x has at most one axis */
  @Fold
  @Nullable Value ofVector() {
    return hasShapes() && permutation().length < 2 ? input() : null;
  }
}
