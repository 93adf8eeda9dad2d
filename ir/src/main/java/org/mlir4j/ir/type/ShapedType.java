package org.mlir4j.ir.type;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/**
 * A vector, tensor or memref: elements of one type, in a shape that may be partly or wholly
 * unknown.
 */
public abstract class ShapedType extends Type {
  /** A size, stride or offset that is not known until the program runs. It is written {@code ?}. */
  public static final long DYNAMIC = Long.MIN_VALUE;

  private final long @Nullable [] shape;
  private final Type elementType;

  /** A type with this shape, which it keeps, or without a rank for null. */
  protected ShapedType(
      long @Nullable [] shape, Type elementType, @Nullable Object first, @Nullable Object second) {
    super(elementType.context(), shape, elementType, first, second);
    this.shape = shape;
    this.elementType = elementType;
    for (int i = 0; shape != null && i < shape.length; i++) {
      if (shape[i] < 0 && shape[i] != DYNAMIC) {
        throw MlirException.of("a size cannot be negative, as %s is", shape[i]);
      }
    }
  }

  /** The sum of two sizes, strides or offsets; {@link #DYNAMIC} if one is, or if it overflows. */
  public static long plus(long a, long b) {
    return a == DYNAMIC || b == DYNAMIC || ((a ^ (a + b)) & (b ^ (a + b))) < 0 ? DYNAMIC : a + b;
  }

  /** As {@link #plus}, for the product. Zero times anything is zero. */
  public static long times(long a, long b) {
    if (a == 0 || b == 0) {
      return 0;
    }
    return a == DYNAMIC || b == DYNAMIC || Math.multiplyHigh(a, b) != (a * b) >> 63
        ? DYNAMIC
        : a * b;
  }

  /** The type of each element. */
  public final Type elementType() {
    return elementType;
  }

  /** Whether the number of dimensions is known. The methods about dimensions need that. */
  public final boolean hasRank() {
    return shape != null;
  }

  private long[] sizes() {
    if (shape == null) {
      throw new IllegalStateException(this + " has no rank");
    }
    return shape;
  }

  /** The number of dimensions. */
  public final int rank() {
    return sizes().length;
  }

  /** The size of one dimension, or {@link #DYNAMIC}. */
  public final long size(int dimension) {
    return sizes()[dimension];
  }

  /** A copy of the sizes. */
  public final long[] shape() {
    return sizes().clone();
  }

  /** Whether one dimension's size is unknown. */
  public final boolean isDynamic(int dimension) {
    return size(dimension) == DYNAMIC;
  }

  /** How many of the dimensions before this one are dynamic. */
  public final int dynamicCountBefore(int dimension) {
    int count = 0;
    for (int i = 0; i < dimension; i++) {
      count += isDynamic(i) ? 1 : 0;
    }
    return count;
  }

  /** How many dimensions are dynamic. */
  public final int dynamicCount() {
    return dynamicCountBefore(rank());
  }

  /** Whether the rank and every size are known. */
  public final boolean hasStaticShape() {
    return hasRank() && dynamicCount() == 0;
  }

  /** The product of a static shape's sizes, or {@code Long.MAX_VALUE} if it is larger. */
  public final long elementCount() {
    if (!hasStaticShape()) {
      throw new IllegalStateException(this + " has no static shape");
    }
    long count = 1;
    for (long size : sizes()) {
      count =
          Math.multiplyHigh(count, size) != 0 || count * size < 0 ? Long.MAX_VALUE : count * size;
    }
    return count;
  }

  /** The type of the same kind with other sizes. */
  public abstract ShapedType withShape(long... sizes);

  @Override
  public abstract ShapedType withElementType(Type element);

  /**
   * Whether none of the types is shaped, or all are and could have one shape when the program runs.
   */
  public static boolean haveCompatibleShapes(List<? extends Type> types) {
    long[] known = null;
    Type first = types.isEmpty() ? null : types.getFirst();
    for (Type type : types) {
      if ((type instanceof ShapedType) != (first instanceof ShapedType)
          || VectorType.isScalable(type) != VectorType.isScalable(first)) {
        return false;
      }
      if (type instanceof ShapedType shaped && shaped.hasRank()) {
        known = known == null ? shaped.shape() : known;
        if (known.length != shaped.rank()) {
          return false;
        }
        for (int i = 0; i < known.length; i++) {
          known[i] = known[i] == DYNAMIC ? shaped.size(i) : known[i];
          if (!shaped.isDynamic(i) && shaped.size(i) != known[i]) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Writes {@code 4x?xf32} or {@code *xf32}. */
  final Printer printShape(Printer printer) {
    if (shape == null) {
      return printer.print("*x").print(elementType);
    }
    for (long size : shape) {
      printer.printSize(size).print('x');
    }
    return printer.print(elementType);
  }

  /** Whether a type comes from a dialect. Those decide for themselves where they may stand. */
  static boolean isForeign(Type type) {
    return type instanceof DialectType || type instanceof OpaqueType;
  }
}
