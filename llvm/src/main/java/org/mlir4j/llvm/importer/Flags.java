package org.mlir4j.llvm.importer;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.attribute.GepFlag;
import org.mlir4j.llvm.attribute.Overflow;

/** Reads the flags that follow an opcode. */
final class Flags {
  private Flags() {}

  static Set<Overflow> overflow(Lexer in) {
    if (in.peek() != 'n') {
      return Set.of();
    }
    Set<Overflow> flags = EnumSet.noneOf(Overflow.class);
    while (in.at("nsw") || in.at("nuw")) {
      flags.add(in.word("a flag").text.equals("nsw") ? Overflow.NSW : Overflow.NUW);
    }
    return flags;
  }

  static Set<GepFlag> offset(Lexer in) {
    Set<GepFlag> flags = EnumSet.noneOf(GepFlag.class);
    while (true) {
      if (in.accept("inbounds")) {
        flags.add(GepFlag.INBOUNDS);
      } else if (in.accept("nusw")) {
        flags.add(GepFlag.NUSW);
      } else if (in.accept("nuw")) {
        flags.add(GepFlag.NUW);
      } else {
        return flags;
      }
    }
  }

  /** Null if there are none. */
  static @Nullable Set<FastMathFlag> fastMath(Lexer in) {
    Set<FastMathFlag> flags = null;
    while (in.peek() != 'i' && in.peek() != 'd') {
      boolean all = in.accept("fast");
      FastMathFlag flag = all ? null : Keywords.FAST_MATH.accept(in);
      if (!all && flag == null) {
        break;
      }
      flags =
          all
              ? EnumSet.allOf(FastMathFlag.class)
              : flags == null ? EnumSet.noneOf(FastMathFlag.class) : flags;
      if (flag != null) {
        flags.add(flag);
      }
    }
    return flags;
  }
}
