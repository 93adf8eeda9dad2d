package org.mlir4j.gpu.spirv.type;

import java.util.Arrays;
import java.util.List;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;

/** A type of the spirv dialect. The static methods also know the builtin types that SPIR-V has. */
public abstract class SpirvType extends DialectType {
  /** The types that this one is made of. */
  public abstract List<Type> parts();

  @Override
  public boolean canBeLane() {
    return false;
  }

  /** Whether it is an integer of 8, 16, 32 or 64 bits. */
  public static boolean isInteger(Type type) {
    if (!(type instanceof IntegerType)) {
      return false;
    }
    int width = type.bitWidth();
    return width == 32 || width == 64 || width == 16 || width == 8;
  }

  /** Whether it is a float of 16, 32 or 64 bits. */
  public static boolean isFloat(Type type) {
    if (!(type instanceof FloatType)) {
      return false;
    }
    int width = type.bitWidth();
    return width == 32 || width == 64 || width == 16;
  }

  /** Whether it is {@code bf16}. */
  public static boolean isBfloat(Type type) {
    return type instanceof FloatType real && real.format() == FloatFormat.BF16;
  }

  /** Whether it is a boolean, an integer or a float that SPIR-V has. */
  public static boolean isScalar(Type type) {
    return isInteger(type)
        || isFloat(type)
        || (type instanceof IntegerType && type.bitWidth() == 1);
  }

  /** Whether it is a vector of 2, 3, 4, 8 or 16 scalars. */
  public static boolean isVector(Type type) {
    if (!(type instanceof VectorType vector) || vector.rank() != 1 || vector.isScalable(0)) {
      return false;
    }
    long size = vector.size(0);
    return ((size >= 2 && size <= 4) || size == 8 || size == 16) && isScalar(vector.elementType());
  }

  /** Whether it is a vector or a {@link CompositeType}. */
  public static boolean isComposite(Type type) {
    return type instanceof CompositeType || isVector(type);
  }

  /** Whether SPIR-V has the type. */
  public static boolean isValid(Type type) {
    return isScalar(type) || type instanceof SpirvType || isVector(type);
  }

  /** How many members a composite has, or -1 if that is not known until it runs. */
  public static long memberCount(Type composite) {
    return composite instanceof VectorType vector
        ? vector.elementCount()
        : ((CompositeType) composite).memberCount();
  }

  /** The type of a composite's member. */
  public static Type member(Type composite, int index) {
    return composite instanceof VectorType vector
        ? vector.elementType()
        : ((CompositeType) composite).member(index);
  }

  /**
   * How many bytes a scalar, a vector or an array of those takes, or -1 for a boolean and any other
   * type.
   */
  public static long sizeInBytes(Type type) {
    if (type instanceof SpirvArrayType array) {
      long element = sizeInBytes(array.elementType());
      return element < 0 ? -1 : (element + array.stride()) * array.count();
    }
    Type scalar = type instanceof VectorType vector ? vector.elementType() : type;
    return !isInteger(scalar) && !isFloat(scalar)
        ? -1
        : scalar.bitWidth() / 8 * (type instanceof VectorType vector ? vector.elementCount() : 1);
  }

  /** Reads a type that SPIR-V's types may be made of. */
  static Type parsePart(Parser in) {
    int start = in.offset();
    Type type = in.type();
    if (!(type instanceof SpirvType
        || type instanceof FloatType
        || isScalar(type)
        || (type instanceof VectorType vector && vector.rank() == 1 && vector.size(0) <= 4))) {

      throw in.errorAt(
          start,
          "a type of SPIR-V cannot be made of %s; it takes its own types, scalars, and vectors of up to 4",
          type);
    }
    return type;
  }

  /** Reads {@code <} and then this many sizes. */
  static long[] parseSizes(Parser in, int count) {
    in.expect('<');
    long[] sizes = in.dimensions();
    if (sizes.length != count
        || Arrays.stream(sizes).anyMatch(size -> size < 0 || size > Integer.MAX_VALUE)) {
      throw in.error("expected %s static size(s) below 2^31, and then a type", count);
    }
    return sizes;
  }

  /** Reads the end of an array: a stride if it has one, and {@code >}. */
  static int parseStride(Parser in) {
    int stride = 0;
    if (in.accept(',')) {
      in.expect("stride");
      in.expect('=');
      stride = (int) in.integer(in.context().i32()).longValue();
      if (stride <= 0) {
        throw in.error("a stride must be positive");
      }
    }
    in.expect('>');
    return stride;
  }

  static void printStride(Printer out, int stride) {
    if (stride != 0) {
      out.print(", stride=").print(stride);
    }
    out.print('>');
  }
}
