package org.mlir4j.gpu.nvvm;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.schema.Enumeration;

/** The type of the elements of a matrix on a tensor core. */
@Enumeration(attribute = "nvvm.mma_type", width = 32)
public enum MmaType {
  F16(16),
  F32(32),
  TF32(32),
  U8(8),
  S8(8),
  S32(32),
  B1(1),
  U4(4),
  S4(4),
  BF16(16),
  F64(64),
  E4M3(8),
  E5M2(8),
  E3M2(8),
  E2M3(8),
  E2M1(8);

  /** The bits that an element takes in a register. */
  final int bits;

  MmaType(int bits) {
    this.bits = bits;
  }

  /** The type of the registers that hold such elements. */
  public Type register(Context context) {
    return switch (this) {
      case F16 -> VectorType.get(FloatType.get(context, FloatFormat.F16), 2);
      case F32 -> context.f32();
      case F64 -> context.f64();
      default -> context.i32();
    };
  }

  /** The elements that registers of a type must hold; null if they could be of several kinds. */
  static @Nullable MmaType in(Type register, boolean isSum) {
    Context context = register.context();
    if (register instanceof StructType struct) {
      return struct.isOpaque() || struct.fields().isEmpty()
          ? null
          : in(struct.fields().getFirst(), isSum);
    }
    if (register == context.f32()) {
      return isSum ? F32 : TF32;
    }
    if (register instanceof IntegerType) {
      return isSum ? S32 : null;
    }
    return register == context.f64()
        ? F64
        : register == F16.register(context) || register == F16.register(context).elementOrSelf()
            ? F16
            : null;
  }

  boolean isInteger() {
    return this == U8 || this == S8 || this == U4 || this == S4;
  }

  /** Whether it is a float of at most eight bits. */
  boolean isTiny() {
    return compareTo(E4M3) >= 0;
  }

  /** Whether it can be multiplied with elements of another type. */
  boolean pairsWith(MmaType other) {
    return this == other
        || (isTiny() && other.isTiny())
        || (isInteger() && other.isInteger() && bits == other.bits);
  }

  /** Whether products of it can be summed in a type. */
  boolean sumsIn(@Nullable MmaType sum) {
    return (this == F16 || isTiny())
        ? sum == F16 || sum == F32
        : sum == (this == F64 ? F64 : (isInteger() || this == B1) ? S32 : F32);
  }

  /** How the name of an intrinsic ends for the types of a product. */
  static String signature(MmaType a, MmaType b, MmaType c, MmaType d) {
    return (a == F16
            ? Stream.of(d, c)
            : a.isTiny() ? Stream.of(d, a, b, c) : Stream.of(a, b).distinct())
        .map(type -> "." + NvvmOp.word(type))
        .collect(Collectors.joining());
  }
}
