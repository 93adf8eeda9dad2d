package org.mlir4j.fortran.type;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;

/**
 * The numbers by which a descriptor names its type and its sort, as in {@code
 * ISO_Fortran_binding.h}.
 */
public final class TypeCodes {
  /** The attribute of a pointer's descriptor. */
  public static final int POINTER = 1;

  /** The attribute of an allocatable's descriptor. */
  public static final int ALLOCATABLE = 2;

  private static final int OTHER = -1;
  private static final int INT8 = 7;
  private static final int LEAST8 = 12;
  private static final int HALF = 25;
  private static final int HALF_COMPLEX = 32;
  private static final int BOOL = 39;
  private static final int CHAR = 40;
  private static final int C_POINTER = 41;
  private static final int STRUCT = 42;
  private static final int UINT8 = 45;

  private TypeCodes() {}

  /** The attribute in a descriptor of a type: {@link #POINTER}, {@link #ALLOCATABLE} or 0. */
  public static int attributeOf(BaseBoxType box) {
    if (box.elementType() instanceof FirPointerType) {
      return POINTER;
    }
    return box.elementType() instanceof HeapType ? ALLOCATABLE : 0;
  }

  /** The code of a scalar type. */
  public static int of(Type type) {
    if (type instanceof IntegerType integer) {
      return (integer.isUnsigned() ? UINT8 : INT8) + doublings(type.bitWidth() / Byte.SIZE);
    }
    if (type instanceof FloatType real) {
      return HALF + position(real);
    }
    if (type instanceof CharacterType string) {
      return string.kind() == 1 ? CHAR : STRUCT + doublings(string.kind());
    }
    if (type instanceof RecordType) {
      return STRUCT;
    }
    if (type instanceof LogicalType logical) {
      return logical.kind() == 1 ? BOOL : LEAST8 + doublings(logical.kind());
    }
    if (type instanceof ComplexType complex && complex.elementType() instanceof FloatType part) {
      return HALF_COMPLEX + position(part);
    }
    if (type instanceof KindType integer) {
      return (type instanceof UnsignedType ? UINT8 : INT8) + doublings(integer.kind());
    }
    return type instanceof IndexType
        ? INT8 + doublings(Long.BYTES)
        : type instanceof AddressType ? C_POINTER : OTHER;
  }

  private static int doublings(int bytes) {
    return Integer.numberOfTrailingZeros(Math.max(bytes, 1));
  }

  /** Among half, bfloat, float, double, extended, long double and quadruple. */
  private static int position(FloatType type) {
    return switch (type.bitWidth()) {
      case 16 -> type.format() == FloatFormat.BF16 ? 1 : 0;
      case 32 -> 2;
      case 64 -> 3;
      case 80 -> 4;
      default -> 6;
    };
  }
}
