package org.mlir4j.jvm.value;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.llvm.type.PointerType;

/**
 * How a number is held: f32 and f64 as themselves, every other type as the integer of its width.
 * Integers of up to 32 and 64 bits are sign-extended ints and longs; wider ones are {@link
 * WideInt}s.
 */
public sealed interface Scalar permits Ints, Floats {
  /** The representation of an integer, index or float type. */
  static Scalar of(Type type) {
    return type instanceof FloatType real ? new Floats(real.format()) : Ints.of(type);
  }

  /** Whether a type is a number or a pointer. */
  static boolean holds(Type type) {
    return type.isNumber() || type instanceof PointerType;
  }

  int width();

  /** The JVM type of a value. */
  Class<?> carrier();

  /** The value with these bits. */
  Expr constant(WideInt bits);

  /** The bits of a value, as the integer of the same width. */
  Expr toBits(Expr value);

  /** The value whose bits are this integer of the same width. */
  Expr fromBits(Expr bits);

  default boolean isWide() {
    return width() > Long.SIZE;
  }

  default Expr zero() {
    return constant(WideInt.zero(width()));
  }

  /** The bytes that it takes in memory: a power of two, or whole 16-byte words. */
  default int bytes() {
    int needed = Math.max(1, Math.ceilDiv(width(), Byte.SIZE));
    return needed > Long.BYTES
        ? Math.ceilDiv(needed, 16) * 16
        : Integer.highestOneBit(2 * needed - 1);
  }

  /** The JVM type of an array of them. */
  default Class<?> arrayType() {
    return (bytes() == 1 ? byte.class : bytes() == 2 ? short.class : carrier()).arrayType();
  }
}
