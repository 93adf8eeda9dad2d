package org.mlir4j.dialects.arith.transform;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CastOp;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.arith.ExtensionOp;
import org.mlir4j.dialects.arith.FloatToIntegerOp;
import org.mlir4j.dialects.arith.IndexConversionOp;
import org.mlir4j.dialects.arith.IntegerToFloatOp;
import org.mlir4j.dialects.arith.TruncIOp;
import org.mlir4j.dialects.math.MathDialect;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IndexType;

/** Casts to and from packed {@link Halves}. An index is taken to be no wider than a half. */
final class WideCasts {
  private final Halves halves;
  private final WideArithmetic arithmetic;
  private final Builder b;

  WideCasts(Halves halves) {
    this.halves = halves;
    arithmetic = new WideArithmetic(halves);
    b = halves.builder();
  }

  /** The cast of its converted operand, or null, with nothing built, if it has no emulation. */
  @Nullable Value convert(CastOp op, Value in) {
    Type out = op.out().type();
    return switch (op) {
      case ExtensionOp extension -> extend(in, extension.isSigned());
      case TruncIOp _ ->
          op.to() == halves.type().elementType() ? low(in) : Arith.trunci(b, out, low(in));
      case IndexConversionOp cast when cast.to() instanceof IndexType ->
          indexCast(cast, out, low(in));
      case IndexConversionOp cast -> extend(indexCast(cast, asHalves(out), in), cast.isSigned());
      case IntegerToFloatOp cast when isUsual(cast.to()) ->
          cast.isSigned() ? signedToFloat(in, out) : unsignedToFloat(in, out);
      case FloatToIntegerOp cast when isUsual(cast.from()) ->
          cast.isSigned() ? floatToSigned(in) : floatToUnsigned(in);
      default -> null;
    };
  }

  /**
   * Whether the format has an infinity, and either holds a half exactly or leaves two bits of it
   * for rounding.
   */
  private boolean isUsual(Type real) {
    FloatFormat format = Constants.format(real);
    return format.hasInfinity() && format.precision() != halves.width() - 1;
  }

  private Type asHalves(Type type) {
    return type.withElementType(halves.type().elementType());
  }

  private Value low(Value packed) {
    return halves.toOwnShape(halves.low(packed));
  }

  private Value indexCast(IndexConversionOp op, Type type, Value value) {
    return op.isSigned() ? Arith.indexCast(b, type, value) : Arith.indexCastui(b, type, value);
  }

  private Value extend(Value narrow, boolean signed) {
    Type half = halves.halfType();
    Value low = halves.toHalfShape(narrow);
    if (low.type() != half) {
      low = signed ? Arith.extsi(b, half, low) : Arith.extui(b, half, low);
    }
    return signed
        ? halves.join(
            low, Arith.extsi(b, half, Arith.cmpi(b, CmpIPredicate.SLT, low, halves.half(0))))
        : halves.zeroExtend(low);
  }

  private Value signedToFloat(Value x, Type real) {
    Value zero = halves.zero();
    Value isNegative = arithmetic.compare(CmpIPredicate.SLT, x, zero);
    Value magnitude =
        unsignedToFloat(arithmetic.select(isNegative, arithmetic.subtract(zero, x), x), real);
    return Arith.select(b, isNegative, Arith.negf(b, magnitude), magnitude);
  }

  private Value unsignedToFloat(Value packed, Type real) {
    Halves.Pair x = halves.split(packed);
    Value low = halves.toOwnShape(x.low());
    Value high = halves.toOwnShape(x.high());
    Value isSmall = Arith.cmpi(b, CmpIPredicate.EQ, high, Arith.constantInt(b, high.type(), 0));
    Value small = Arith.uitofp(b, real, low);
    FloatFormat format = Constants.format(real);
    boolean roundsOnce =
        format.precision() >= halves.width() || format.maxExponent() < halves.width();
    return Arith.select(
        b,
        isSmall,
        small,
        roundsOnce
            ? Arith.addf(b, small, Arith.mulf(b, Arith.uitofp(b, real, high), base(real)))
            : fromLeadingBits(low, high, real));
  }

  /**
   * Converts the leading half-width of bits, the last of which is set if any bit after it is, and
   * scales the result.
   */
  private Value fromLeadingBits(Value low, Value high, Type real) {
    Type half = low.type();
    Value one = Arith.constantInt(b, half, 1);
    Value shift = MathDialect.ctlz(b, Arith.ori(b, high, one));
    Value rest = Arith.subi(b, Arith.constantInt(b, half, halves.width() - 1), shift);
    Value leading =
        Arith.ori(b, Arith.shli(b, high, shift), Arith.shrui(b, Arith.shrui(b, low, one), rest));
    Value sticky =
        Arith.extui(
            b,
            half,
            Arith.cmpi(
                b, CmpIPredicate.NE, Arith.shli(b, low, shift), Arith.constantInt(b, half, 0)));
    Value halved =
        Arith.mulf(
            b,
            Arith.uitofp(b, real, Arith.ori(b, leading, sticky)),
            Arith.uitofp(b, real, Arith.shli(b, one, rest)));
    return Arith.addf(b, halved, halved);
  }

  private Value floatToSigned(Value x) {
    Value isNegative = Arith.cmpf(b, CmpFPredicate.OLT, x, Arith.constantFloat(b, x.type(), 0));
    Value magnitude = floatToUnsigned(Arith.select(b, isNegative, Arith.negf(b, x), x));
    return arithmetic.select(isNegative, arithmetic.subtract(halves.zero(), magnitude), magnitude);
  }

  private Value floatToUnsigned(Value x) {
    Type half = asHalves(x.type());
    Value base = base(x.type());
    Value high = Arith.fptoui(b, half, Arith.divf(b, x, base));
    Value low = Arith.fptoui(b, half, Arith.remf(b, x, base));
    Value shapedHigh = halves.toHalfShape(high);
    return halves.join(halves.toHalfShape(low), shapedHigh);
  }

  /** What one in the high half is worth. */
  private Value base(Type real) {
    WideInt power = WideInt.one(halves.width() + 1).shiftLeft(halves.width());
    return Arith.constant(
        b,
        Constants.ofBits(real, WideFloat.fromInteger(Constants.format(real), power, false).bits()));
  }
}
