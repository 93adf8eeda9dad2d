package org.mlir4j.gpu.ptx;

import java.util.List;
import java.util.Set;
import org.mlir4j.gpu.nvvm.Chip;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.llvm.attribute.FCmpPredicate;
import org.mlir4j.llvm.attribute.FastMathFlag;

/** Arithmetic on floats, as IEEE 754 has it unless flags allow more. Halves are computed in f32. */
record Floats(Code code, Chip chip) {
  static boolean isSupported(FloatType type) {
    return Set.of(FloatFormat.F16, FloatFormat.BF16, FloatFormat.F32, FloatFormat.F64)
        .contains(type.format());
  }

  private static boolean isBrain(Type type) {
    return ((FloatType) type).format() == FloatFormat.BF16;
  }

  /** The type that an instruction names for a register of 32 or 64 bits. */
  static String typeOf(Register value) {
    return ".f" + value.size.bits;
  }

  /** A number of a register's size. */
  Register constant(Register like, double value) {
    return code.constant(
        like.size,
        like.size == Size.WORD
            ? Float.floatToRawIntBits((float) value)
            : Double.doubleToRawLongBits(value));
  }

  /** The value as an f32, unless it is an f64. */
  Register widen(Type type, Register value) {
    if (value.size != Size.HALF) {
      return value;
    }
    return isBrain(type)
        ? code.apply("shl.b32", new Bits(code).to(Size.WORD, value), 16)
        : code.compute(Size.WORD, "cvt.f32.f16", value);
  }

  /** Rounds an f32 or an f64 to a type, or extends it. */
  Register convert(Register value, Type type) {
    if (value.size.bits == type.bitWidth()) {
      return value;
    }
    if (type.bitWidth() == Long.SIZE) {
      return code.compute(Size.DOUBLE, "cvt.f64.f32", value);
    }
    return value.size == Size.WORD && isBrain(type)
        ? toBrain(value)
        : round(value, typeOf(value), type);
  }

  /** Rounds a number, whose type is given as an instruction names it, to a float. */
  Register round(Register value, String from, Type type) {
    if (!isBrain(type)) {
      int width = type.bitWidth();
      return code.compute(
          width == 16 ? Size.HALF : Size.holding(width), "cvt.rn.f" + width + from, value);
    }
    // Rounding twice does no harm if the first time picks the odd neighbour.
    Register below = code.compute(Size.WORD, "cvt.rm.f32" + from, value);
    Register above = code.compute(Size.WORD, "cvt.rp.f32" + from, value);
    return toBrain(code.select(new Bits(code).to(Size.PREDICATE, below), below, above));
  }

  private Register toBrain(Register value) {
    if (chip.version() >= 80) {
      return code.compute(Size.HALF, "cvt.rn.bf16.f32", value);
    }
    Register odd = code.apply("and.b32", code.apply("shr.u32", value, 16), 1);
    Register rounded = code.apply("add.s32", value, code.apply("add.s32", odd, 0x7fff));
    Register whole =
        code.select(
            code.test("nan.f32", value, value), code.constant(Size.WORD, 0x7fff0000), rounded);
    return new Bits(code).to(Size.HALF, code.apply("shr.u32", whole, 16));
  }

  /** Whether {@link #apply} knows an operation. */
  static boolean knows(String name) {
    return switch (name) {
      case "fadd",
          "fsub",
          "fmul",
          "fdiv",
          "fneg",
          "fabs",
          "copysign",
          "fma",
          "fmuladd",
          "sqrt",
          "rsqrt",
          "maxnum",
          "minnum",
          "maximum",
          "minimum",
          "floor",
          "ceil",
          "trunc",
          "round",
          "roundeven",
          "rint",
          "nearbyint" ->
          true;
      default -> false;
    };
  }

  /** An operation, by the name of LLVM's instruction or intrinsic. */
  Register apply(String name, Type type, Set<FastMathFlag> flags, List<Register> operands) {
    Register first = operands.getFirst();
    Size size = first.size;
    long sign = 1L << (size.bits - 1);
    if (name.equals("copysign")) {
      return code.apply(
          "or" + size.type,
          code.apply("and" + size.type, first, sign - 1),
          code.apply("and" + size.type, operands.get(1), code.constant(size, sign)));
    }
    if (size != Size.HALF) {
      return compute(name, flags, operands);
    }
    if (name.equals("fneg") || name.equals("fabs")) {
      return name.equals("fneg")
          ? code.apply("xor.b16", first, sign)
          : code.apply("and.b16", first, sign - 1);
    }
    boolean isFused = name.equals("fma") || name.equals("fmuladd");
    if (isBrain(type)
        ? isFused && chip.version() >= 80
        : chip.version() >= 53 && (isFused || name.matches("fadd|fsub|fmul"))) {
      return code.compute(
          size, (isFused ? "fma" : name.substring(1)) + ".rn." + type, operands.toArray());
    }
    // An f32 has too few bits to round a fused result twice.
    Type wide = isFused ? type.context().f64() : type.context().f32();
    return convert(
        compute(
            name,
            flags,
            operands.stream().map(operand -> convert(widen(type, operand), wide)).toList()),
        type);
  }

  private Register compute(String name, Set<FastMathFlag> flags, List<Register> operands) {
    Register x = operands.getFirst();
    Register y = operands.getLast();
    String type = typeOf(x);
    boolean isRough = x.size == Size.WORD && flags.contains(FastMathFlag.AFN);
    return switch (name) {
      case "fadd", "fsub", "fmul" ->
          code.apply(
              name.substring(1) + (flags.contains(FastMathFlag.CONTRACT) ? "" : ".rn") + type,
              x,
              y);
      case "fdiv" -> code.apply((isRough ? "div.full" : "div.rn") + type, x, y);
      case "fneg", "fabs" -> code.apply(name.substring(1) + type, x);
      case "fma", "fmuladd" -> code.compute(x.size, "fma.rn" + type, operands.toArray());
      case "sqrt" -> code.apply((isRough ? "sqrt.approx" : "sqrt.rn") + type, x);
      case "rsqrt" ->
          x.size == Size.WORD
              ? code.apply("rsqrt.approx.f32", x)
              : code.apply("rcp.rn.f64", code.apply("sqrt.rn.f64", x));
      case "maxnum", "minnum" -> code.apply(name.substring(0, 3) + type, x, y);
      case "maximum", "minimum" -> keepingNaN(name.substring(0, 3), flags, x, y);
      case "floor" -> whole("rmi", x);
      case "ceil" -> whole("rpi", x);
      case "trunc" -> whole("rzi", x);
      case "round" ->
          whole(
              "rzi",
              code.apply("add.rz" + type, x, code.apply("copysign" + type, x, constant(x, 0.5))));
      default -> whole("rni", x);
    };
  }

  private Register whole(String rounding, Register x) {
    return code.apply("cvt." + rounding + typeOf(x) + typeOf(x), x);
  }

  private Register keepingNaN(String name, Set<FastMathFlag> flags, Register x, Register y) {
    if (x.size == Size.WORD && chip.version() >= 80) {
      return code.apply(name + ".NaN.f32", x, y);
    }
    Register number = code.apply(name + typeOf(x), x, y);
    return flags.contains(FastMathFlag.NNAN)
        ? number
        : code.select(code.test("nan" + typeOf(x), x, y), constant(x, Double.NaN), number);
  }

  Register compare(FCmpPredicate predicate, Type type, Register lhs, Register rhs) {
    if (predicate == FCmpPredicate.TRUE || predicate == FCmpPredicate.FALSE) {
      return code.constant(Size.PREDICATE, predicate == FCmpPredicate.TRUE ? 1 : 0);
    }
    String name = predicate.keyword();
    String comparison =
        switch (predicate) {
          case ORD -> "num";
          case UNO -> "nan";
          default -> name.substring(1) + (name.startsWith("u") ? "u" : "");
        };
    Register first = widen(type, lhs);
    return code.test(comparison + typeOf(first), first, widen(type, rhs));
  }

  /** Whether a float is in one of the classes that the bits of {@code llvm.is.fpclass} name. */
  Register isInClass(FloatType type, Register value, int classes) {
    int width = type.bitWidth();
    long smallest = 1L << (type.format().precision() - 1);
    long infinity = WideFloat.infinity(type.format(), false).longBits();
    Bits bits = new Bits(code);
    Register magnitude = bits.clean(value, width - 1, false);
    Register signed = bits.clean(value, width, true);
    Register negative = code.test("lt" + signed.integer(true), signed, 0);
    // From zero upwards: where each class starts, and its bits for a positive and a negative value.
    long[][] ranges = {
      {0, 6, 5},
      {1, 7, 4},
      {smallest, 8, 3},
      {infinity, 9, 2},
      {infinity + 1, 0, 0},
      {infinity + smallest / 2, 1, 1}
    };
    Register result = code.constant(Size.PREDICATE, 0);
    for (long[] range : ranges) {
      Register inClass =
          code.select(
              negative,
              code.constant(Size.PREDICATE, classes >> (int) range[2]),
              code.constant(Size.PREDICATE, classes >> (int) range[1]));
      result =
          code.select(
              code.test("ge" + magnitude.integer(false), magnitude, range[0]), inClass, result);
    }
    return result;
  }
}
