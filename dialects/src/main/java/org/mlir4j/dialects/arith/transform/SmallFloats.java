package org.mlir4j.dialects.arith.transform;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CastOp;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.arith.ExtFOp;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.arith.RoundingMode;
import org.mlir4j.dialects.arith.TruncFOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.Rewriter;

/** Casts to and from bf16, f8E8M0FNU and f4E2M1FN, done on the bits of an f32. */
final class SmallFloats {
  private static final int F32_FRACTION_BITS = 23;

  /** The values halfway between neighbours in f4E2M1FN. */
  private static final double[] F4_MIDPOINTS = {0.25, 0.75, 1.25, 1.75, 2.5, 3.5, 5};

  private final Builder b;

  /** A type of the shape that all values have. */
  private final Type shape;

  private SmallFloats(Builder builder, CastOp op) {
    b = builder;
    shape = op.out().type();
  }

  static @Nullable Value extend(ExtFOp op, Rewriter rewriter) {
    if (!Expansions.hasConstants(op, rewriter)) {
      return null;
    }
    SmallFloats casts = new SmallFloats(rewriter, op);
    Value bits = bitsOf(rewriter, op.in());
    return switch (Constants.format(op.from())) {
      case BF16 -> casts.asF32(casts.shiftLeft(casts.resize(bits, 32), 16));
      case F8E8M0FNU -> casts.convert(casts.fromExponent(bits), op.to(), op.fastmath());
      default -> casts.convert(casts.fromF4(bits), op.to(), null);
    };
  }

  static @Nullable Value truncate(TruncFOp op, Rewriter rewriter) {
    if (!Expansions.hasConstants(op, rewriter)) {
      return null;
    }
    FloatFormat format = Constants.format(op.to());
    if (op.roundingmode() != null
        && op.roundingmode()
            != (format == FloatFormat.F8E8M0FNU
                ? RoundingMode.TOWARD_ZERO
                : RoundingMode.TO_NEAREST_EVEN)) {
      rewriter.decline("its rounding mode has no expansion");
      return null;
    }
    SmallFloats casts = new SmallFloats(rewriter, op);
    Type f32 = op.context().f32();
    Value bits =
        switch (format) {
          case BF16 -> casts.toBf16(op.in());
          case F8E8M0FNU ->
              casts.resize(
                  casts.shiftRight(
                      bitsOf(rewriter, casts.convert(op.in(), f32, op.fastmath())),
                      F32_FRACTION_BITS),
                  8);
          default ->
              casts.toF4(op.from().bitWidth() < 32 ? casts.convert(op.in(), f32, null) : op.in());
        };
    return Arith.bitcast(rewriter, op.out().type(), bits);
  }

  /** Floats as integers of their width. */
  static Value bitsOf(Builder builder, Value floats) {
    Type type = floats.type();
    return Arith.bitcast(
        builder,
        type.withElementType(builder.context().integer(type.elementOrSelf().bitWidth())),
        floats);
  }

  /** Adding just under half a unit, and the last bit kept, rounds to nearest even. */
  private Value toBf16(Value x) {
    Value isNaN = Arith.cmpf(b, CmpFPredicate.UNE, x, x);
    Value bits = bitsOf(b, x);
    Value bias =
        Arith.addi(b, Arith.andi(b, shiftRight(bits, 16), like(bits, 1)), like(bits, 0x7FFF));
    Value rounded = resize(shiftRight(Arith.addi(b, bits, bias), 16), 16);
    return Arith.select(b, isNaN, like(rounded, 0x7FC0), rounded);
  }

  /** The least value is a subnormal f32, and the greatest stands for a NaN. */
  private Value fromExponent(Value bits) {
    Value power = shiftLeft(resize(bits, 32), F32_FRACTION_BITS);
    power =
        Arith.select(
            b,
            compare(CmpIPredicate.EQ, bits, 0),
            like(power, Float.floatToIntBits(0x1p-127f)),
            power);
    return asF32(Arith.select(b, compare(CmpIPredicate.EQ, bits, -1), like(power, -1), power));
  }

  /**
   * The two low bits land on the last of the exponent and the first of the fraction, and are added
   * to 0.5 or 2.
   */
  private Value fromF4(Value bits) {
    Value magnitude = Arith.andi(b, bits, like(bits, 7));
    Value low = shiftLeft(magnitude, 2);
    Value offset =
        shiftLeft(
            resize(
                Arith.select(b, compare(CmpIPredicate.EQ, magnitude, 1), like(bits, 0), low), 32),
            20);
    Value zero = like(offset, 0);
    Value base =
        Arith.select(
            b,
            compare(CmpIPredicate.UGE, magnitude, 4),
            like(offset, Float.floatToIntBits(2f)),
            like(offset, Float.floatToIntBits(0.5f)));
    base = Arith.select(b, compare(CmpIPredicate.EQ, magnitude, 0), zero, base);
    Value sign =
        Arith.select(b, compare(CmpIPredicate.UGE, bits, 8), like(offset, Integer.MIN_VALUE), zero);
    return asF32(Arith.addi(b, Arith.addi(b, offset, base), sign));
  }

  /**
   * The code is the number of midpoints that the magnitude has passed. A tie goes to the even code.
   */
  private Value toF4(Value x) {
    FloatFormat format = Constants.format(x.type());
    Value bits = bitsOf(b, x);
    Value magnitude =
        Arith.andi(b, bits, Arith.constantInt(b, bits.type(), WideInt.signedMax(format.width())));
    Value code = shiftLeft(resize(compare(CmpIPredicate.SLT, bits, 0), 4), 3);
    for (int i = 0; i < F4_MIDPOINTS.length; i++) {
      Value midpoint =
          Arith.constantInt(b, bits.type(), WideFloat.of(format, F4_MIDPOINTS[i]).bits());
      code =
          Arith.addi(
              b,
              code,
              resize(
                  Arith.cmpi(
                      b, i % 2 == 0 ? CmpIPredicate.UGT : CmpIPredicate.UGE, magnitude, midpoint),
                  4));
    }
    return code;
  }

  private Value convert(Value x, Type element, @Nullable Set<FastMath> flags) {
    int growth = element.bitWidth() - x.type().elementOrSelf().bitWidth();
    Type type = shape.withElementType(element);
    return growth == 0
        ? x
        : growth > 0 ? Arith.extf(b, type, x, flags) : Arith.truncf(b, type, x, null, flags);
  }

  private Value resize(Value bits, int width) {
    Type type = shape.withElementType(b.context().integer(width));
    return width > bits.type().elementOrSelf().bitWidth()
        ? Arith.extui(b, type, bits)
        : Arith.trunci(b, type, bits);
  }

  private Value asF32(Value bits) {
    return Arith.bitcast(b, shape.withElementType(b.context().f32()), bits);
  }

  private Value shiftLeft(Value bits, int amount) {
    return Arith.shli(b, bits, like(bits, amount));
  }

  private Value shiftRight(Value bits, int amount) {
    return Arith.shrui(b, bits, like(bits, amount));
  }

  private Value compare(CmpIPredicate test, Value bits, long constant) {
    return Arith.cmpi(b, test, bits, like(bits, constant));
  }

  private Value like(Value model, long constant) {
    return Arith.constantInt(b, model.type(), constant);
  }
}
