package org.mlir4j.linalg.shape;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The ops that change the form in which a shape is held. */
public final class Conversions {
  private Conversions() {}

  /** The shape with these extents. */
  @Op("shape.from_extents")
  @Format("$extents attr-dict `:` type($extents)")
  public abstract static class FromExtentsOp extends Operation implements Pure {
    @Operand(Kinds.AnySize.class)
    public abstract OperandRange extents();

    @Result(Kinds.OnlyShape.class)
    public abstract Value shape();

    /** from_extents(a, b) → [a, b] */
    @Fold
    @Nullable Attribute foldConstants() {
      return extents().stream().anyMatch(extent -> extent.constantLong() == null)
          ? null
          : Extents.attribute(
              context(),
              extents().stream()
                  .mapToLong(extent -> requireNonNull(extent.constantLong()))
                  .toArray());
    }
  }

  /** An extent tensor as a shape. */
  @Op("shape.from_extent_tensor")
  @Format("$input attr-dict `:` type($input)")
  public abstract static class FromExtentTensorOp extends Operation implements Pure {
    @Operand(Kinds.ExtentTensor.class)
    public abstract Value input();

    @Result(Kinds.OnlyShape.class)
    public abstract Value result();
  }

  /** A shape, which must be no error, as an extent tensor. */
  @Op("shape.to_extent_tensor")
  @Format("$input attr-dict `:` type($input) `->` type($result)")
  public abstract static class ToExtentTensorOp extends Operation implements Pure, Cast {
    @Operand(Kinds.AnyShape.class)
    public abstract Value input();

    @Result(Kinds.IndexTensor.class)
    public abstract Value result();

    /** to_extent_tensor(c) → c */
    @Fold
    @Nullable Attribute foldConstant() {
      long[] extents = Extents.of(input());
      return extents == null ? null : Extents.attribute(context(), extents);
    }
  }

  /** The shape whose extents are the elements of a value. */
  @Op("shape.value_as_shape")
  @Format("$arg attr-dict `:` type($arg) `->` type($result)")
  public abstract static class ValueAsShapeOp extends Operation implements Pure {
    @Operand(Kinds.HoldsExtents.class)
    public abstract Value arg();

    @Result(Kinds.AnyShape.class)
    public abstract Value result();
  }

  /** Pairs a value with a shape. */
  @Op("shape.with_shape")
  @Format("operands attr-dict `:` type($operand) `,` type($shape)")
  public abstract static class WithOp extends Operation implements Pure {
    @Operand(Kinds.HasShape.class)
    public abstract Value operand();

    @Operand(Kinds.AnyShape.class)
    public abstract Value shape();

    @Result(Kinds.ValueShape.class)
    public abstract Value result();
  }

  /** The value of such a pair. */
  @Op("shape.value_of")
  @Format("$arg attr-dict `:` type($result)")
  public abstract static class ValueOfOp extends Operation implements Pure {
    @Operand(Kinds.ValueShape.class)
    public abstract Value arg();

    @Result(ShapedType.class)
    public abstract Value result();
  }
}
