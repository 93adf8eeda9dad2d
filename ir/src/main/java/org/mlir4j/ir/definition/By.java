package org.mlir4j.ir.definition;

import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.ShapedType;

/**
 * Common functions from one type to another, as in {@code @TypeOf(value = "memref", by =
 * By.ElementType.class)}.
 */
public final class By {
  private By() {}

  /** The element type of a shaped or complex type. */
  public static final class ElementType implements TypeFunction {
    @Override
    public Type apply(Type source) {
      if (source instanceof ComplexType complex) {
        return complex.elementType();
      }
      if (source instanceof ShapedType shaped) {
        return shaped.elementType();
      }
      throw MlirException.of("expected a type with elements, not %s", source);
    }
  }

  /** {@code i1}, in the source's shape if it has one. */
  public static final class BoolOfSameShape implements TypeFunction {
    @Override
    public Type apply(Type source) {
      return source.withElementType(source.context().i1());
    }
  }
}
