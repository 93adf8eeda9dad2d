package org.mlir4j.linalg.shape;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The ops that ask about one shape or value. */
public final class Queries {
  private Queries() {}

  private static @Nullable Attribute extentAt(long @Nullable [] extents, Value index) {
    Long at = index.constantLong();
    return extents == null
            || at == null
            || at < 0
            || at >= extents.length
            || extents[at.intValue()] == ShapedType.DYNAMIC
        ? null
        : Sizes.constant(index.context(), extents[at.intValue()]);
  }

  /** The number of a shape's extents. */
  @Op("shape.rank")
  @Format("$shape attr-dict `:` type($shape) `->` type($rank)")
  public abstract static class RankOp extends Operation implements Pure {
    @Operand(Kinds.AnyShape.class)
    public abstract Value shape();

    @Result(Kinds.AnySize.class)
    public abstract Value rank();

    @Override
    protected void verifySelf() {
      Kinds.verifyPassesErrors(this);
    }

    /** rank([a, b]) → 2 */
    @Fold
    @Nullable Attribute foldConstant() {
      long[] extents = Extents.of(shape());
      return extents == null ? null : Sizes.constant(context(), extents.length);
    }

    /** rank(shape_of(x : tensor<?x?>)) → 2 */
    @Canonicalize
    @Nullable Value foldRanked(Rewriter rewriter) {
      return shape().definingOp() instanceof ShapeOfOp query
              && query.arg().type() instanceof RankedTensorType type
          ? rewriter.materialize(this, Sizes.constant(context(), type.rank()), rank().type())
          : null;
    }
  }

  /** The product of a shape's extents. */
  @Op("shape.num_elements")
  @Format("$shape attr-dict `:` type($shape) `->` type($result)")
  public abstract static class NumElementsOp extends Operation implements Pure {
    @Operand(Kinds.AnyShape.class)
    public abstract Value shape();

    @Result(Kinds.AnySize.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      Kinds.verifyPassesErrors(this);
    }

    /** num_elements([a, b]) → a * b */
    @Fold
    @Nullable Attribute foldConstant() {
      long[] extents = Extents.of(shape());
      return extents == null
          ? null
          : Sizes.constant(context(), Arrays.stream(extents).reduce(1, (a, b) -> a * b));
    }
  }

  /** One extent of a shape. */
  @Op("shape.get_extent")
  @Format("$shape `,` $dim attr-dict `:` type($shape) `,` type($dim) `->` type($extent)")
  public abstract static class GetExtentOp extends Operation implements Pure {
    @Operand(Kinds.AnyShape.class)
    public abstract Value shape();

    @Operand(Kinds.AnySize.class)
    public abstract Value dim();

    @Result(Kinds.AnySize.class)
    public abstract Value extent();

    @Override
    protected void verifySelf() {
      Kinds.verifyPassesErrors(this);
    }

    /** get_extent([a, b], 1) → b */
    @Fold
    @Nullable Attribute foldConstant() {
      return extentAt(Extents.of(shape()), dim());
    }
  }

  /** One extent of a value. */
  @Op("shape.dim")
  @Format("$value `,` $index attr-dict `:` type($value) `,` type($index) `->` type($extent)")
  public abstract static class DimOp extends Operation implements Pure {
    @Operand(ShapedType.class)
    public abstract Value value();

    @Operand(Kinds.AnySize.class)
    public abstract Value index();

    @Result(Kinds.AnySize.class)
    public abstract Value extent();

    /** dim(x : tensor<?x3>, 1) → 3 */
    @Fold
    @Nullable Attribute foldStatic() {
      ShapedType type = (ShapedType) value().type();
      return type.hasRank() && !VectorType.isScalable(type)
          ? extentAt(type.shape(), index())
          : null;
    }
  }

  /** Prints a shape or a size, and gives it back. */
  @Op("shape.debug_print")
  public abstract static class DebugPrintOp extends Operation {
    @Operand(Kinds.ShapeOrSize.class)
    public abstract Value input();

    @Result(Kinds.ShapeOrSize.class)
    public abstract Value output();
  }
}
