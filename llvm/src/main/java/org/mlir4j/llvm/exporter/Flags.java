package org.mlir4j.llvm.exporter;

import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.llvm.ExactOp;
import org.mlir4j.llvm.OrOp;
import org.mlir4j.llvm.OverflowingOp;
import org.mlir4j.llvm.TruncOp;
import org.mlir4j.llvm.UIToFPOp;
import org.mlir4j.llvm.ZExtOp;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.attribute.GepFlag;
import org.mlir4j.llvm.attribute.Overflow;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.StructType;

/** The flags of instructions, each with a space before it. */
final class Flags {
  private Flags() {}

  static String of(Set<GepFlag> flags) {
    if (flags.isEmpty()) {
      return "";
    }
    boolean unsigned = flags.contains(GepFlag.NUW);
    if (flags.contains(GepFlag.INBOUNDS)) {
      return unsigned ? " inbounds nuw" : " inbounds";
    }
    if (flags.contains(GepFlag.NUSW)) {
      return unsigned ? " nusw nuw" : " nusw";
    }
    return " nuw";
  }

  /** Those of an integer operation or a cast. */
  static String of(Operation op) {
    if (op instanceof OverflowingOp overflowing) {
      return overflow(overflowing.overflowFlags());
    }
    if (op instanceof TruncOp trunc) {
      return overflow(trunc.overflowFlags());
    }
    if (op instanceof ExactOp exact && exact.isExact()) {
      return " exact";
    }
    if (op instanceof OrOp or && or.isDisjoint()) {
      return " disjoint";
    }
    boolean nonNegative =
        (op instanceof ZExtOp widened && widened.nonNeg())
            || (op instanceof UIToFPOp real && real.nonNeg());
    return nonNegative ? " nneg" : "";
  }

  private static String overflow(Set<Overflow> flags) {
    return flags.isEmpty()
        ? ""
        : flags.size() > 1 ? " nuw nsw" : flags.contains(Overflow.NUW) ? " nuw" : " nsw";
  }

  static String fastMath(Set<FastMathFlag> flags) {
    if (flags.isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder();
    for (FastMathFlag flag : flags) {
      text.append(' ').append(flag.keyword());
    }
    return flags.size() == FastMathFlag.values().length ? " fast" : text.toString();
  }

  /** Those of a call or a select, which has them only if it gives floats. */
  static String fastMathIfFloat(Operation op) {
    Set<FastMathFlag> flags = op.propertyValue("fastmathFlags");
    return flags != null && op.resultCount() > 0 && holdsFloats(op.resultAt(0).type())
        ? fastMath(flags)
        : "";
  }

  private static boolean holdsFloats(Type result) {
    Type type = result;
    if (type instanceof StructType struct
        && struct.name() == null
        && Set.copyOf(struct.fields()).size() == 1) {
      type = struct.fields().getFirst();
    } else {
      while (type instanceof ArrayType array) {
        type = array.elementType();
      }
    }
    return LlvmType.isFloat(type.elementOrSelf());
  }
}
