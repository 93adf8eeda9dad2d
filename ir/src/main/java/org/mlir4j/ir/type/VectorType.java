package org.mlir4j.ir.type;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/**
 * {@code vector<4x[8]xf32>}: a value of a static shape. A size in brackets is a multiple that the
 * hardware scales.
 */
public final class VectorType extends ShapedType {
  private final BitSet scalable;

  private VectorType(long[] shape, Type elementType, BitSet scalable) {
    super(shape, elementType, scalable, null);
    this.scalable = scalable;
  }

  /** The type with no scalable dimension. */
  public static VectorType get(Type elementType, long... shape) {
    return get(elementType, shape, new BitSet());
  }

  /** The type in which the given dimensions are scalable. */
  public static VectorType get(Type elementType, long[] shape, BitSet scalable) {
    if (!elementType.isNumber() && !(elementType instanceof DialectType own && own.canBeLane())) {
      throw MlirException.of("a vector cannot hold %s", elementType);
    }
    for (long size : shape) {
      if (size <= 0) {
        throw MlirException.of("the sizes of a vector must be positive constants");
      }
    }
    return elementType
        .context()
        .unique(new VectorType(shape.clone(), elementType, scalable.get(0, shape.length)));
  }

  /** Whether the type is a vector with a scalable dimension. */
  public static boolean isScalable(@Nullable Type type) {
    return type instanceof VectorType vector && !vector.scalable.isEmpty();
  }

  /** Whether one dimension is scalable. */
  public boolean isScalable(int dimension) {
    return scalable.get(dimension);
  }

  @Override
  public VectorType withShape(long... sizes) {
    return get(elementType(), sizes, scalable);
  }

  @Override
  public VectorType withElementType(Type element) {
    return get(element, shape(), scalable);
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print("vector<");
    for (int i = 0; i < rank(); i++) {
      printer.print(isScalable(i) ? "[" : "").print(size(i)).print(isScalable(i) ? "]x" : "x");
    }
    printer.print(elementType()).print('>');
  }
}
