package org.mlir4j.dialects.tensor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.complex.Complex;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.schema.DialectDef;

/** Immutable arrays, their elements and their parts. */
@DialectDef("tensor")
public final class Tensor extends TensorOps implements Dialect {
  Tensor() {}

  /** The type of a value that is a ranked tensor. */
  public static RankedTensorType typeOf(Value tensor) {
    return (RankedTensorType) tensor.type();
  }

  /** A tensor of these sizes, whose elements are unspecified. */
  public static Value empty(Builder builder, List<FoldResult> sizes, Type element) {
    return empty(
        builder,
        RankedTensorType.get(element, MixedValues.statics(sizes)),
        MixedValues.dynamics(sizes));
  }

  /** A slice of a tensor, whose type may leave out dimensions of size 1. */
  public static Value extractSlice(Builder builder, Type type, Value source, Slice slice) {
    return builder
        .create(
            slice
                .statableIn(builder, typeOf(source))
                .addTo(builder.state("tensor.extract_slice").addOperand(source))
                .addResult(type))
        .resultAt(0);
  }

  /** A tensor with a slice replaced. */
  public static Value insertSlice(Builder builder, Value source, Value dest, Slice slice) {
    return builder
        .create(
            slice
                .statableIn(builder, typeOf(dest))
                .addTo(builder.state("tensor.insert_slice").addOperand(source).addOperand(dest))
                .addResult(dest.type()))
        .resultAt(0);
  }

  /** One iteration's update of a shared output of a parallel loop. */
  public static ParallelInsertSliceOp parallelInsertSlice(
      Builder builder, Value source, Value dest, Slice slice) {
    return (ParallelInsertSliceOp)
        builder.create(
            slice.addTo(
                builder.state("tensor.parallel_insert_slice").addOperand(source).addOperand(dest)));
  }

  /** A tensor with its dimensions split into those of these sizes. */
  public static Value expandShape(
      Builder builder, Type type, Value source, Reassociation groups, List<FoldResult> sizes) {
    return expandShape(
        builder, type, source, groups, MixedValues.dynamics(sizes), MixedValues.statics(sizes));
  }

  /** The tensor as one of this type, which is the tensor itself if it has the type. */
  public static Value castTo(Builder builder, Type type, Value tensor) {
    return tensor.type() == type ? tensor : cast(builder, type, tensor);
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return Complex.anyConstant(builder, constant, type);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
