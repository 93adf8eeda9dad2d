package org.mlir4j.llvm.exporter;

import java.util.HexFormat;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.llvm.type.TokenType;

/** Writes constants. */
record ConstantWriter(Text out, TypeNames types) {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  void typed(Constant constant, Type type) {
    out.put(types.of(type)).put(' ');
    write(constant, type);
  }

  @SuppressWarnings("IfChainToSwitch") // A pattern switch is slow until C2 compiles it.
  void write(Constant constant, Type type) {
    if (constant instanceof Constant.Bits bits) {
      number(bits.value(), type);
    } else if (constant instanceof Constant.Filled filled) {
      out.put(word(filled, type));
    } else if (constant instanceof Constant.Address address) {
      address(address, type);
    } else if (constant instanceof Constant.Spelled spelled) {
      out.put(spelled.text());
    } else if (constant instanceof Constant.Bytes bytes) {
      out.put('c').put(Quoting.string(bytes.text()));
    } else if (constant instanceof Constant.Expression expression) {
      out.put(expression.head());
      for (int i = 0; i < expression.operands().size(); i++) {
        out.putIf(i > 0, ", ");
        typed(expression.operands().get(i), expression.types().get(i));
      }
      out.put(expression.tail());
    } else if (constant instanceof Constant.Splat splat && type instanceof VectorType vector) {
      out.put("splat (");
      typed(splat.member(), vector.elementType());
      out.put(')');
    } else {
      members(constant, type);
    }
  }

  private static String word(Constant.Filled filled, Type type) {
    if (filled != Constant.Filled.ZERO) {
      return filled == Constant.Filled.UNDEF ? "undef" : "poison";
    }
    if (type instanceof PointerType) {
      return "null";
    }
    if (type instanceof IntegerType) {
      return "0";
    }
    return type instanceof TokenType ? "none" : "zeroinitializer";
  }

  private void address(Constant.Address address, Type type) {
    String symbol = Quoting.global(address.symbol());
    if (address.offset() == 0) {
      out.put(symbol);
      return;
    }
    out.put("getelementptr")
        .put(Flags.of(address.flags()))
        .put(" (i8, ")
        .put(types.of(type))
        .put(' ')
        .put(symbol)
        .put(", i64 ")
        .put(address.offset())
        .put(')');
  }

  private void members(Constant constant, Type type) {
    if (constant instanceof Constant.Splat splat) {
      checkRepeats(splat, type);
    }
    int count = Constant.listedCount(type);
    StructType struct = type instanceof StructType fields ? fields : null;
    out.put(
        struct != null ? struct.isPacked() ? "<{ " : "{ " : type instanceof VectorType ? "<" : "[");
    Type member = type;
    String spelled = "";
    for (int i = 0; i < count; i++) {
      if (i == 0 || struct != null) {
        member = LlvmType.memberOrLane(type, i);
        spelled = types.of(member);
      }
      out.putIf(i > 0, ", ").put(spelled).put(' ');
      write(
          constant instanceof Constant.Members all ? all.members().get(i) : constant.member(i),
          member);
    }
    out.put(
        struct != null ? struct.isPacked() ? " }>" : " }" : type instanceof VectorType ? ">" : "]");
  }

  /** Repeats multiply through nested arrays. */
  private static void checkRepeats(Constant.Splat splat, Type type) {
    double repeats = 1;
    Constant member = splat;
    for (Type level = type;
        member instanceof Constant.Splat inner && level instanceof ArrayType array;
        level = array.elementType()) {
      repeats *= array.length();
      member = inner.member();
    }
    Constant.checkListed((long) repeats, type);
  }

  void number(WideInt bits, Type type) {
    if (type instanceof FloatType real) {
      real(bits, real.format());
    } else if (bits.width() == 1) {
      out.put(bits.isZero() ? "false" : "true");
    } else if (bits.width() <= Long.SIZE) {
      out.put(bits.longValue());
    } else {
      out.put(bits.toString(true));
    }
  }

  private void real(WideInt bits, FloatFormat format) {
    long low = bits.width() > Long.SIZE ? bits.truncate(Long.SIZE).longValue() : bits.longValue();
    switch (format) {
      case F16 -> out.put("0xH").put(HEX.toHexDigits((short) low));
      case BF16 -> out.put("0xR").put(HEX.toHexDigits((short) low));
      case F32 -> real(widen((int) low));
      case F64 -> real(low);
      case F80 -> out.put("0xK").put(HEX.toHexDigits((short) high(bits))).put(HEX.toHexDigits(low));
      default -> out.put("0xL").put(HEX.toHexDigits(low)).put(HEX.toHexDigits(high(bits)));
    }
  }

  private static long high(WideInt bits) {
    return bits.shiftRightUnsigned(Long.SIZE).truncate(Long.SIZE).longValue();
  }

  /** A float is written as the double of the same value. A conversion would silence a NaN. */
  private static long widen(int bits) {
    float value = Float.intBitsToFloat(bits);
    return Float.isNaN(value)
        ? ((long) bits & Long.MIN_VALUE) | (0x7FFL << 52) | ((bits & 0x7FFFFFL) << 29)
        : Double.doubleToRawLongBits(value);
  }

  private void real(long bits) {
    int whole = (int) Double.longBitsToDouble(bits);
    if (Double.doubleToRawLongBits(whole) == bits) {
      out.put(whole).put(".0");
    } else {
      out.put("0x").put(HEX.toHexDigits(bits));
    }
  }
}
