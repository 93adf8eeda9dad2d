package org.mlir4j.dialects.tensor;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Tensors joined along one dimension. */
@Op("tensor.concat")
@Format("`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)")
public abstract class ConcatOp extends Operation implements Pure {
  @Property
  public abstract long dim();

  @Operand(RankedTensorType.class)
  public abstract OperandRange inputs();

  @Result(value = RankedTensorType.class, label = "concat")
  public abstract Value result();

  /** What the inputs' types say about the result's shape. */
  private long[] inferredShape() {
    int dim = (int) dim();
    long[] shape = Tensor.typeOf(operandAt(0)).shape();
    long total = 0;
    for (Value input : inputs()) {
      shape = Shapes.filled(shape, Tensor.typeOf(input).shape());
      long size = Tensor.typeOf(input).size(dim);
      total = ShapedType.plus(total, size);
    }
    shape[dim] = total;
    return shape;
  }

  /** An input's type, with the sizes that all inputs share. */
  private RankedTensorType refined(Value input, long[] shared) {
    long[] shape = shared.clone();
    shape[(int) dim()] = Tensor.typeOf(input).size((int) dim());
    return Tensor.typeOf(input).withShape(shape);
  }

  @Override
  protected void verifySelf() {
    RankedTensorType type = Tensor.typeOf(result());
    if (operandCount() == 0) {
      throw error("it needs at least one input");
    }
    for (Value input : inputs()) {
      ShapeChecks.verifySameElements(this, Tensor.typeOf(input), type);
      if (Tensor.typeOf(input).rank() != type.rank()) {
        throw error("%s and %s differ in rank", input.type(), type);
      }
    }
    if (dim() < 0 || dim() >= type.rank()) {
      throw error("%s has no dimension %s", type, dim());
    }
    long[] shape = inferredShape();
    for (Value input : inputs()) {
      if (!Shapes.refines(refined(input, shape), input.type())) {
        throw error("its inputs may differ in size only in dimension %s", dim());
      }
    }
    if (shape[(int) dim()] == ShapedType.DYNAMIC
        && inputs().stream().noneMatch(input -> Tensor.typeOf(input).isDynamic((int) dim()))) {
      throw error("the joined size of dimension %s overflows", dim());
    }
    if (!CastOp.isValid(type.withShape(shape), type)) {
      throw error("its inputs join to %s, not %s", type.withShape(shape), type);
    }
  }

  /** concat(x) : the type of x → x */
  @Fold
  @Nullable Value dropIdentity() {
    return operandCount() == 1 && operandAt(0).type() == result().type() ? operandAt(0) : null;
  }

  /** concat(x) → cast(x) */
  @Canonicalize
  @Nullable Value castSingle(Rewriter rewriter) {
    return operandCount() == 1 ? Tensor.cast(rewriter, result().type(), operandAt(0)) : null;
  }

  /** concat(x, y) → concat(cast(x), y), with the sizes of y that x must share */
  @Canonicalize
  boolean refineInputs(Rewriter rewriter) {
    long[] shape = inferredShape();
    boolean changed = false;
    for (int i = 0; i < operandCount(); i++) {
      RankedTensorType exact = refined(operandAt(i), shape);
      if (exact != operandAt(i).type()) {
        changed = rewriter.setOperand(this, i, Tensor.cast(rewriter, exact, operandAt(i)));
      }
    }
    return changed;
  }

  /** concat(x, y) → cast(concat(x, y)), with the sizes that the inputs give */
  @Canonicalize
  @Nullable Value refineResult(Rewriter rewriter) {
    RankedTensorType type = Tensor.typeOf(result());
    RankedTensorType exact = type.withShape(inferredShape());
    return Shapes.refines(type, exact)
        ? null
        : Tensor.cast(rewriter, type, Tensor.concat(rewriter, exact, dim(), inputs()));
  }
}
