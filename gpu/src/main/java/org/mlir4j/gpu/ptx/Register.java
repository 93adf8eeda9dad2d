package org.mlir4j.gpu.ptx;

import org.jspecify.annotations.Nullable;
import org.mlir4j.llvm.AllocaOp;

/**
 * A virtual register. It is written once, unless it holds an argument of a block. An integer that
 * is narrower than its register has arbitrary bits above its own.
 */
final class Register {
  /** The sizes of register. Halves hold 16-bit floats; integers take at least a word. */
  enum Size {
    PREDICATE("%p", ".pred", 1),
    HALF("%h", ".b16", 16),
    WORD("%r", ".b32", 32),
    DOUBLE("%d", ".b64", 64);

    final String prefix;
    final String type;
    final int bits;

    Size(String prefix, String type, int bits) {
      this.prefix = prefix;
      this.type = type;
      this.bits = bits;
    }

    /** The size for the bits of an integer. */
    static Size holding(int bits) {
      return bits <= Integer.SIZE ? WORD : DOUBLE;
    }
  }

  final Size size;
  private final String name;

  /** Its bits, if they are known. */
  @Nullable Long constant;

  /** It equals this register plus {@link #offset}; a word does so without signed overflow. */
  Register base = this;

  long offset;

  /** The stack slot that it is known to point into. */
  @Nullable AllocaOp slot;

  Register(Size size, int number) {
    this.size = size;
    name = size.prefix + number;
  }

  /** The type that an instruction names to treat it as a signed or an unsigned integer. */
  String integer(boolean signed) {
    return (signed ? ".s" : ".u") + size.bits;
  }

  @Override
  public String toString() {
    return name;
  }
}
