package org.mlir4j.dialects.tensor;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A tensor that has only a shape: its elements are unspecified. */
@Op("tensor.empty")
@Format("`(` $dynamicSizes `)` attr-dict `:` type($result)")
public abstract class EmptyOp extends Operation implements Pure {
  @Operand(Is.Index.class)
  public abstract OperandRange dynamicSizes();

  @Result(RankedTensorType.class)
  public abstract Value result();

  /** The size of each dimension. */
  public final List<FoldResult> sizes() {
    return MixedValues.of(context(), Tensor.typeOf(result()).shape(), dynamicSizes());
  }

  @Override
  protected void verifySelf() {
    ShapeChecks.verifyDynamicSizes(this, Tensor.typeOf(result()), operandCount());
  }

  /** empty(c) : tensor<?> → cast(empty() : tensor<c>) */
  @Canonicalize
  @Nullable Value foldConstantSizes(Rewriter rewriter) {
    if (!MixedValues.anyConstant(dynamicSizes())) {
      return null;
    }
    List<FoldResult> sizes = MixedValues.constifiedIfNonNegative(sizes());
    RankedTensorType known = Tensor.typeOf(result()).withShape(MixedValues.statics(sizes));
    return known == result().type()
        ? null
        : Tensor.cast(
            rewriter, result().type(), Tensor.empty(rewriter, known, MixedValues.dynamics(sizes)));
  }

  /** cast(empty(n)) : tensor<c> → empty() : tensor<c> */
  @Canonicalize
  static @Nullable Value absorbCast(CastOp cast, Rewriter rewriter) {
    if (!(cast.source().definingOp() instanceof EmptyOp empty) || !cast.onlyLearns()) {
      return null;
    }
    RankedTensorType type = Tensor.typeOf(cast.dest());
    List<FoldResult> sizes = empty.sizes();
    return Tensor.empty(
        rewriter,
        type,
        IntStream.range(0, type.rank())
            .filter(type::isDynamic)
            .mapToObj(i -> (Value) sizes.get(i))
            .toList());
  }
}
