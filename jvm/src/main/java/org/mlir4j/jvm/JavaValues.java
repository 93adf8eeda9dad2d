package org.mlir4j.jvm;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Scalar;

/**
 * Converts between the numbers of Java callers and the boxed values that carry them in compiled
 * code.
 */
final class JavaValues {
  private JavaValues() {}

  /** Null if the value is not one of the type. */
  static @Nullable Object toCarrier(Type type, Object value) {
    if (type instanceof FloatType real) {
      if (!(value instanceof Number number)) {
        return null;
      }
      return switch (real.format()) {
        case F32 -> (Object) number.floatValue();
        case F64 -> (Object) number.doubleValue();
        default -> carrier(WideFloat.of(real.format(), number.doubleValue()).bits());
      };
    }
    BigInteger integer =
        switch (value) {
          case Boolean flag -> flag ? BigInteger.ONE : BigInteger.ZERO;
          case BigInteger big -> big;
          case Byte _, Short _, Integer _, Long _ ->
              BigInteger.valueOf(((Number) value).longValue());
          default -> null;
        };
    int width = Ints.of(type).width();
    return integer == null || integer.bitLength() > (integer.signum() < 0 ? width - 1 : width)
        ? null
        : carrier(WideInt.of(width, integer));
  }

  private static Object carrier(WideInt bits) {
    if (bits.width() > Long.SIZE) {
      return bits;
    }
    return bits.width() > Integer.SIZE
        ? (Object) bits.longValue()
        : (Object) (int) bits.longValue();
  }

  static Object fromCarrier(Type type, Object carrier) {
    if (carrier instanceof Float || carrier instanceof Double) {
      return carrier;
    }
    WideInt bits =
        carrier instanceof WideInt wide
            ? wide
            : WideInt.of(Scalar.of(type).width(), ((Number) carrier).longValue());
    if (type instanceof FloatType real) {
      return WideFloat.ofBits(real.format(), bits).doubleValue();
    }
    if (bits.width() == 1) {
      return !bits.isZero();
    }
    BigInteger value = bits.value(!(type instanceof IntegerType integer && integer.isUnsigned()));
    return carrier instanceof Integer
        ? (Object) value.intValue()
        : carrier instanceof Long ? (Object) value.longValue() : value;
  }
}
