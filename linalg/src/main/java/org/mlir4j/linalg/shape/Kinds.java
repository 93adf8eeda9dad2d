package org.mlir4j.linalg.shape;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;

/** The types that operands and results of shape ops may have. */
public final class Kinds {
  private Kinds() {}

  /** Whether the type is a one-dimensional tensor of index. */
  public static boolean isExtentTensor(Type type) {
    return type instanceof RankedTensorType tensor
        && tensor.rank() == 1
        && tensor.elementType() instanceof IndexType;
  }

  /** Whether a value of the type may be an error. */
  public static boolean mayFail(Type type) {
    return type instanceof ShapeType || type instanceof SizeType || type instanceof ValueShapeType;
  }

  /** An error that comes in must have a way out. */
  static void verifyPassesErrors(Operation op) {
    if (!mayFail(op.resultAt(0).type()) && op.operandTypes().stream().anyMatch(Kinds::mayFail)) {
      throw op.error(
          "an operand may be an error, which a result of type %s cannot hold",
          op.resultAt(0).type());
    }
  }

  /** A one-dimensional tensor of index. */
  public static final class ExtentTensor extends TypeConstraint {
    public ExtentTensor() {
      super("a one-dimensional tensor of index");
    }

    @Override
    public boolean accepts(Type type) {
      return isExtentTensor(type);
    }
  }

  /** A tensor of index. */
  public static final class IndexTensor extends TypeConstraint {
    public IndexTensor() {
      super("a tensor of index");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof TensorType tensor && tensor.elementType() instanceof IndexType;
    }
  }

  /** {@code !shape.shape} or an extent tensor. */
  public static final class AnyShape extends TypeConstraint {
    public AnyShape() {
      super("!shape.shape or a one-dimensional tensor of index");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof ShapeType || isExtentTensor(type);
    }
  }

  /** {@code !shape.size} or {@code index}. */
  public static final class AnySize extends TypeConstraint {
    public AnySize() {
      super("!shape.size or index");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof SizeType || type instanceof IndexType;
    }
  }

  /** {@code !shape.shape} or {@code !shape.size}. */
  public static final class ShapeOrSize extends TypeConstraint {
    public ShapeOrSize() {
      super("!shape.shape or !shape.size");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof ShapeType || type instanceof SizeType;
    }
  }

  /** A shape or a size, in any form. */
  public static final class AnyShapeOrSize extends TypeConstraint {
    public AnyShapeOrSize() {
      super("a shape or a size");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof ShapeType
          || type instanceof SizeType
          || type instanceof IndexType
          || isExtentTensor(type);
    }
  }

  /** Something that has a shape. */
  public static final class HasShape extends TypeConstraint {
    public HasShape() {
      super("a shaped type or !shape.value_shape");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof ShapedType || type instanceof ValueShapeType;
    }
  }

  /** Something whose elements can be read as extents. */
  public static final class HoldsExtents extends TypeConstraint {
    public HoldsExtents() {
      super("a one-dimensional tensor of integers, or !shape.value_shape");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof ValueShapeType
          || (type instanceof RankedTensorType tensor
              && tensor.rank() == 1
              && tensor.elementType().isIntegerOrIndex());
    }
  }

  /** {@code !shape.shape}. */
  public static final class OnlyShape extends TypeConstraint.Exact {
    public OnlyShape() {
      super("!shape.shape");
    }

    @Override
    public Type type(Context context) {
      return Shape.shapeType(context);
    }
  }

  /** {@code !shape.size}. */
  public static final class OnlySize extends TypeConstraint.Exact {
    public OnlySize() {
      super("!shape.size");
    }

    @Override
    public Type type(Context context) {
      return Shape.sizeType(context);
    }
  }

  /** {@code !shape.value_shape}. */
  public static final class ValueShape extends TypeConstraint.Exact {
    public ValueShape() {
      super("!shape.value_shape");
    }

    @Override
    public Type type(Context context) {
      return Shape.valueShapeType(context);
    }
  }

  /** {@code !shape.witness}. */
  public static final class Witness extends TypeConstraint.Exact {
    public Witness() {
      super("!shape.witness");
    }

    @Override
    public Type type(Context context) {
      return Shape.witnessType(context);
    }
  }
}
