package org.mlir4j.linalg.shape;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The shape that several shapes broadcast to, or an error if there is none. */
@Op("shape.broadcast")
@Format("$shapes attr-dict `:` type($shapes) `->` type($result)")
public abstract class BroadcastOp extends ShapeListOp implements Pure {
  @Property(name = "error")
  public abstract @Nullable String message();

  @Result(Kinds.AnyShape.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    Kinds.verifyPassesErrors(this);
  }

  /** broadcast(x) → x; broadcast([1, b], [a, 1]) → [a, b] */
  @Fold
  @Nullable FoldResult foldKnown() {
    if (operandCount() == 1) {
      return operandAt(0).type() == result().type() ? operandAt(0) : null;
    }
    long[] extents = operandCount() == 0 ? null : Extents.broadcast(shapes(), Extents::of);
    return extents == null ? null : Extents.attribute(context(), extents);
  }

  /** broadcast(tensor<2>, tensor<3>) : tensor<?> → cast(broadcast(…) : tensor<3>) */
  @Canonicalize
  @Nullable Value inferRank(Rewriter rewriter) {
    if (!(result().type() instanceof RankedTensorType type)
        || !type.isDynamic(0)
        || shapes().stream().anyMatch(shape -> Extents.rankOf(shape) < 0)) {
      return null;
    }
    return Tensor.cast(
        rewriter,
        type,
        Shape.broadcast(
            rewriter,
            Extents.type(context(), shapes().stream().mapToLong(Extents::rankOf).max().orElse(0)),
            shapes()));
  }

  /** broadcast(x, c, d) → broadcast(x, broadcast of c and d) */
  @Canonicalize
  boolean mergeConstants(Rewriter rewriter) {
    List<Value> rest = new ArrayList<>();
    long[] merged = {};
    for (Value shape : shapes()) {
      long[] wider =
          shape.definingOp() instanceof ConstShapeOp
              ? Extents.broadcast(merged, Extents.of(shape))
              : null;
      if (wider == null) {
        rest.add(shape);
      } else {
        merged = wider;
      }
    }
    if (operandCount() - rest.size() < 2) {
      return false;
    }
    rest.add(Shape.constShape(rewriter, Extents.type(context(), merged.length), merged));
    return assign(rewriter, rest);
  }

  /** broadcast(x) : T → x as a T */
  @Canonicalize
  @Nullable Value forwardOnly(Rewriter rewriter) {
    if (operandCount() != 1) {
      return null;
    }
    Value only = operandAt(0);
    if (only.type() == result().type()) {
      return only;
    }
    if (result().type() instanceof ShapeType) {
      return Shape.fromExtentTensor(rewriter, only);
    }
    return ShapedType.haveCompatibleShapes(List.of(only.type(), result().type()))
        ? Tensor.cast(rewriter, result().type(), only)
        : null;
  }

  /** broadcast(x, x, [], cast(y)) → broadcast(x, y) */
  @Canonicalize
  boolean dropIdle(Rewriter rewriter) {
    List<Value> shapes = broadcastShapes();
    if (shapes.isEmpty()) {
      return Extents.rankOf(result()) <= 0
          && rewriter.replace(this, Shape.constShape(rewriter, result().type()));
    }
    return assign(rewriter, shapes);
  }
}
