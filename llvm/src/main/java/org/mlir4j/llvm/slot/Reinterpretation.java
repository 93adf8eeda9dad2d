package org.mlir4j.llvm.slot;

import java.util.function.Supplier;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.rewrite.Folding;

/** Builds what reading or writing the first bytes of a value as another type does. */
record Reinterpretation(DataLayout layout, Builder builder) {
  /** Whether a value of one type can be the start of a value of another. */
  static boolean fits(Operation at, Type part, Type whole) {
    if (part == whole) {
      return true;
    }
    DataLayout layout = DataLayout.of(at);
    if (!isBits(part) || !isBits(whole)) {
      return false;
    }
    long partBits = layout.sizeInBits(part);
    long wholeBits = layout.sizeInBits(whole);
    if (part instanceof PointerType && whole instanceof PointerType) {
      return partBits == wholeBits;
    }
    return partBits <= wholeBits
        && wholeBits <= WideInt.MAX_WIDTH
        && (!layout.isBigEndian() || (wholeBits | partBits) % Byte.SIZE == 0);
  }

  private static boolean isBits(Type type) {
    return type instanceof PointerType
        || ((type.elementOrSelf().isSignlessInteger() || LlvmType.isFloat(type.elementOrSelf()))
            && LlvmType.isCompatibleKind(type)
            && !VectorType.isScalable(type));
  }

  /** The start of a value, as a type that {@link #fits}. */
  Value read(Value whole, Type type) {
    if (whole.type() == type) {
      return whole;
    }
    if (whole.type() instanceof PointerType && type instanceof PointerType) {
      return fold(Llvm.addrspacecast(builder, type, whole));
    }
    Value bits = toInteger(whole);
    long excess = layout.sizeInBits(whole.type()) - layout.sizeInBits(type);
    if (excess > 0) {
      bits =
          Llvm.trunc(
              builder,
              integerFor(type),
              layout.isBigEndian()
                  ? Llvm.lshr(builder, bits, Llvm.constantInt(builder, bits.type(), excess))
                  : bits);
    }
    return fromInteger(bits, type);
  }

  /**
   * A value of a type whose start is the part. The rest, if there is any, is that of the former
   * value.
   */
  Value write(Value part, Type type, Supplier<Value> former) {
    int excess =
        part.type() == type ? 0 : (int) (layout.sizeInBits(type) - layout.sizeInBits(part.type()));
    if (excess == 0) {
      return read(part, type);
    }
    Value rest = toInteger(former.get());
    Type wide = rest.type();
    Value bits = fold(Llvm.zext(builder, wide, toInteger(part)));
    WideInt kept = WideInt.allOnes(excess).zeroExtend(wide.bitWidth());
    if (layout.isBigEndian()) {
      bits = fold(Llvm.shl(builder, bits, Llvm.constantInt(builder, wide, excess)));
    } else {
      kept = kept.shiftLeft(wide.bitWidth() - excess);
    }
    return fromInteger(
        fold(
            Llvm.or(
                builder,
                Llvm.and(
                    builder, rest, Llvm.mlirConstant(builder, wide, IntegerAttr.get(wide, kept))),
                bits)),
        type);
  }

  /** A number of a type whose bytes are all this one. */
  Value repeat(Value fill, Type type) {
    IntegerType wide = integerFor(type);
    Value bits = fill;
    if (wide != fill.type() && fill.constant() instanceof IntegerAttr known) {
      WideInt pattern = known.value().zeroExtend(wide.bitWidth());
      for (int done = Byte.SIZE; done < wide.bitWidth(); done *= 2) {
        pattern = pattern.or(pattern.shiftLeft(done));
      }
      bits = Llvm.mlirConstant(builder, wide, IntegerAttr.get(wide, pattern));
    } else if (wide != fill.type()) {
      bits = Llvm.zext(builder, wide, fill);
      for (int done = Byte.SIZE; done < wide.bitWidth(); done *= 2) {
        bits =
            Llvm.or(builder, bits, Llvm.shl(builder, bits, Llvm.constantInt(builder, wide, done)));
      }
    }
    return type == wide ? bits : Llvm.bitcast(builder, type, bits);
  }

  private IntegerType integerFor(Type type) {
    return builder.context().integer((int) layout.sizeInBits(type));
  }

  private Value toInteger(Value value) {
    Type type = integerFor(value.type());
    return value.type() == type
        ? value
        : value.type() instanceof PointerType
            ? Llvm.ptrtoint(builder, type, value)
            : fold(Llvm.bitcast(builder, type, value));
  }

  private Value fromInteger(Value bits, Type type) {
    return bits.type() == type
        ? bits
        : type instanceof PointerType
            ? Llvm.inttoptr(builder, type, bits)
            : fold(Llvm.bitcast(builder, type, bits));
  }

  private Value fold(Value made) {
    return Folding.simplify(builder, made);
  }
}
