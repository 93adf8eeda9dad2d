package org.mlir4j.linalg.bufferization;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A tensor in a buffer of its own, which is uninitialized or a copy of another tensor. */
@Op("bufferization.alloc_tensor")
@Format(
    "`(` $dynamic_sizes `)` (`copy` `(` $copy^ `)`)? (`size_hint` `` `=` `` $size_hint^)? attr-dict `:` type($result)")
public abstract class AllocTensorOp extends Operation {
  @Operand(value = Is.Index.class, name = "dynamic_sizes")
  public abstract OperandRange dynamicSizes();

  @Operand(TensorType.class)
  @TypeOf("result")
  public abstract @Nullable Value copy();

  @Operand(value = Is.Index.class, name = "size_hint")
  public abstract @Nullable Value sizeHint();

  @Property(name = "memory_space")
  public abstract @Nullable Attribute memorySpace();

  @Result(RankedTensorType.class)
  public abstract Value result();

  /** The size of one dimension. */
  public final Value size(Builder builder, int dimension) {
    Value copy = copy();
    return copy != null
        ? Tensor.dim(builder, copy, Arith.constantIndex(builder, dimension))
        : MixedValues.value(builder, sizes().get(dimension));
  }

  private List<FoldResult> sizes() {
    return MixedValues.of(context(), Tensor.typeOf(result()).shape(), dynamicSizes());
  }

  @Override
  protected void verifySelf() {
    if (copy() == null) {
      ShapeChecks.verifyDynamicSizes(this, Tensor.typeOf(result()), dynamicSizes().size());
    } else if (!dynamicSizes().isEmpty()) {
      throw error("a copy takes no sizes");
    }
  }

  /** alloc_tensor(c) : tensor<?> → cast(alloc_tensor() : tensor<c>) */
  @Canonicalize
  @Nullable Value foldConstantSizes(Rewriter rewriter) {
    if (!MixedValues.anyConstant(dynamicSizes())) {
      return null;
    }
    List<FoldResult> sizes = MixedValues.constifiedIfNonNegative(sizes());
    RankedTensorType known = Tensor.typeOf(result()).withShape(MixedValues.statics(sizes));
    if (known == result().type()) {
      return null;
    }
    AllocTensorOp exact = (AllocTensorOp) copyWith(allOperands(), List.of(known));
    exact.dynamicSizes().assign(MixedValues.dynamics(sizes));
    return Tensor.cast(rewriter, result().type(), rewriter.insert(exact).result());
  }

  /** dim(alloc_tensor(n), c) → n */
  @Canonicalize
  static @Nullable Value measure(org.mlir4j.dialects.tensor.DimOp dim, Rewriter rewriter) {
    return dim.source().definingOp() instanceof AllocTensorOp made
            && dim.dimension() >= 0
            && Tensor.typeOf(made.result()).isDynamic(dim.dimension())
        ? made.size(rewriter, dim.dimension())
        : null;
  }
}
