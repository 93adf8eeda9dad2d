package org.mlir4j.dialects.arith;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ub.PoisonAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.ShapedType;

/**
 * Makes scalar, splat and dense constants, and computes with them element by element. Elements are
 * seen as their bits, whatever their type. Splats give a splat, and poison gives poison.
 */
public final class Constants {
  private Constants() {}

  /** What an op does to one element. */
  @FunctionalInterface
  public interface Unary {
    /** The result's bits, or null if the op must not be folded. */
    @Nullable WideInt apply(WideInt a);
  }

  /** What an op does to two elements. */
  @FunctionalInterface
  public interface Binary {
    /** The result's bits, or null if the op must not be folded. */
    @Nullable WideInt apply(WideInt a, WideInt b);
  }

  /** Whether a type can have constants: it is not shaped, or its shape is static. */
  public static boolean existFor(Type type) {
    return !(type instanceof ShapedType shaped) || shaped.hasStaticShape();
  }

  /** The constant whose every element has these bits. */
  public static Attribute ofBits(Type type, WideInt bits) {
    if (type instanceof ShapedType shaped) {
      return DenseElementsAttr.ofIntegers(shaped, List.of(bits));
    }
    return type instanceof FloatType real
        ? FloatAttr.get(real, WideFloat.ofBits(real.format(), bits))
        : IntegerAttr.get(type, bits);
  }

  /** The zero of an integer, index or float type, or of a shaped type of those. */
  public static Attribute zero(Type type) {
    return integer(type, 0);
  }

  /** The constant whose every element is this integer. */
  public static Attribute integer(Type type, long value) {
    return ofBits(type, WideInt.of(type.elementOrSelf().bitWidth(), value));
  }

  /** The constant whose every element is the float nearest to this. */
  public static Attribute real(Type type, double value) {
    return ofBits(type, WideFloat.of(format(type), value).bits());
  }

  /** The format of a float type, or of a shaped type's elements. */
  public static FloatFormat format(Type type) {
    return ((FloatType) type.elementOrSelf()).format();
  }

  /** As {@link #integer}, but null if the shape is not static. */
  static @Nullable Attribute integerIfStatic(Type type, long value) {
    return existFor(type) ? integer(type, value) : null;
  }

  /** The constant of a type that a function makes of each element, or null if there is none. */
  public static @Nullable Attribute map(Type type, FoldResult operand, Unary function) {
    return zip(type, operand, operand, (a, _) -> function.apply(a));
  }

  /**
   * The constant of a type that a function makes of each pair of elements, or null if there is
   * none.
   */
  public static @Nullable Attribute zip(
      Type type, FoldResult lhs, FoldResult rhs, Binary function) {
    Attribute a = lhs.constant();
    Attribute b = rhs.constant();
    if (a instanceof PoisonAttr || b instanceof PoisonAttr) {
      return a instanceof PoisonAttr ? a : b;
    }
    if (a instanceof DenseElementsAttr x && b instanceof DenseElementsAttr y) {
      return type instanceof ShapedType shaped && shaped.hasStaticShape()
          ? zipElements(shaped, x, y, function)
          : null;
    }
    WideInt x = scalarBits(a);
    WideInt y = scalarBits(b);
    WideInt result = x == null || y == null ? null : function.apply(x, y);
    return result == null ? null : ofBits(type, result);
  }

  private static @Nullable WideInt scalarBits(@Nullable Attribute constant) {
    return constant instanceof IntegerAttr integer
        ? integer.value()
        : constant instanceof FloatAttr real ? real.value().bits() : null;
  }

  private static @Nullable Attribute zipElements(
      ShapedType type, DenseElementsAttr a, DenseElementsAttr b, Binary function) {
    long count = a.isSplat() && b.isSplat() ? 1 : type.elementCount();
    int stride = DenseElementsAttr.elementBytes(type.elementType());
    if (count > Integer.MAX_VALUE / 2 / stride) {
      return null;
    }
    ByteBuffer bytes = ByteBuffer.allocate((int) count * stride);
    for (int i = 0; i < count; i++) {
      WideInt result = function.apply(a.integerAt(i), b.integerAt(i));
      if (result == null) {
        return null;
      }
      result.write(bytes, i * stride);
    }
    return DenseElementsAttr.ofBytes(type, bytes);
  }

  /** Whether {@link #zip} may give something: a test that is cheaper than making its function. */
  public static boolean mayFold(Value lhs, Value rhs) {
    Attribute a = lhs.constant();
    Attribute b = rhs.constant();
    return a == null ? b instanceof PoisonAttr : b != null || a instanceof PoisonAttr;
  }

  static WideInt bit(boolean value) {
    return WideInt.of(1, value ? 1 : 0);
  }

  static boolean isAnyPoison(Value lhs, Value rhs) {
    return lhs.constant() instanceof PoisonAttr || rhs.constant() instanceof PoisonAttr;
  }
}
