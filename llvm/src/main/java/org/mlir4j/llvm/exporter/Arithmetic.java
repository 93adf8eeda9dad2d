package org.mlir4j.llvm.exporter;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.llvm.BitcastOp;
import org.mlir4j.llvm.FCmpOp;
import org.mlir4j.llvm.FPToSIOp;
import org.mlir4j.llvm.ICmpOp;
import org.mlir4j.llvm.SExtOp;
import org.mlir4j.llvm.SIToFPOp;
import org.mlir4j.llvm.attribute.FCmpPredicate;
import org.mlir4j.llvm.attribute.ICmpPredicate;

/** What instructions give for numbers that are known. */
final class Arithmetic {
  private Arithmetic() {}

  /** The bits of the result, or null if it is not defined. An op with one operand has it twice. */
  static @Nullable WideInt apply(
      Operation op, String name, WideInt a, WideInt b, Type from, Type to) {
    if (op instanceof BitcastOp) {
      return a;
    }
    if (from instanceof FloatType real) {
      return onFloats(
          op, name, WideFloat.ofBits(real.format(), a), WideFloat.ofBits(real.format(), b), to);
    }
    if (op instanceof ICmpOp comparison) {
      return WideInt.of(1, holds(comparison.predicate(), a, b) ? 1 : 0);
    }
    int shift = b.unsignedValueAtMost(a.width());
    return switch (name) {
      case "add" -> a.add(b);
      case "sub" -> a.sub(b);
      case "mul" -> a.mul(b);
      case "and" -> a.and(b);
      case "or" -> a.or(b);
      case "xor" -> a.xor(b);
      case "udiv" -> b.isZero() ? null : a.divideUnsigned(b);
      case "sdiv" -> b.isZero() ? null : a.divideSigned(b);
      case "urem" -> b.isZero() ? null : a.remainderUnsigned(b);
      case "srem" -> b.isZero() ? null : a.remainderSigned(b);
      case "shl" -> shift == a.width() ? null : a.shiftLeft(shift);
      case "lshr" -> shift == a.width() ? null : a.shiftRightUnsigned(shift);
      case "ashr" -> shift == a.width() ? null : a.shiftRightSigned(shift);
      case "trunc", "zext", "sext" -> a.resize(to.bitWidth(), op instanceof SExtOp);
      case "sitofp", "uitofp" ->
          to instanceof FloatType real
              ? WideFloat.fromInteger(real.format(), a, op instanceof SIToFPOp).bits()
              : null;
      default -> null;
    };
  }

  private static @Nullable WideInt onFloats(
      Operation op, String name, WideFloat a, WideFloat b, Type to) {
    if (op instanceof FCmpOp comparison) {
      return WideInt.of(1, holds(comparison.predicate(), a, b) ? 1 : 0);
    }
    return switch (name) {
      case "fadd" -> a.add(b).bits();
      case "fsub" -> a.sub(b).bits();
      case "fmul" -> a.mul(b).bits();
      case "fdiv" -> a.div(b).bits();
      case "frem" -> a.remainder(b).bits();
      case "fneg" -> a.negate().bits();
      case "fpext", "fptrunc" ->
          to instanceof FloatType real ? a.convert(real.format()).bits() : null;
      case "fptosi", "fptoui" -> a.toInteger(to.bitWidth(), op instanceof FPToSIOp);
      default -> null;
    };
  }

  private static boolean holds(ICmpPredicate predicate, WideInt a, WideInt b) {
    String word = predicate.keyword();
    return orders(
        word.substring(word.length() - 2),
        word.startsWith("s") ? a.compareSigned(b) : a.compareUnsigned(b));
  }

  private static boolean holds(FCmpPredicate predicate, WideFloat a, WideFloat b) {
    boolean unordered = a.isNaN() || b.isNaN();
    return switch (predicate) {
      case FALSE -> false;
      case TRUE -> true;
      case ORD -> !unordered;
      case UNO -> unordered;
      default ->
          unordered
              ? predicate.keyword().startsWith("u")
              : orders(
                  predicate.keyword().substring(1),
                  switch (a.compare(b)) {
                    case LESS -> -1;
                    case EQUAL -> 0;
                    default -> 1;
                  });
    };
  }

  private static boolean orders(String relation, int sign) {
    return switch (relation) {
      case "eq" -> sign == 0;
      case "ne" -> sign != 0;
      case "lt" -> sign < 0;
      case "le" -> sign <= 0;
      case "gt" -> sign > 0;
      default -> sign >= 0;
    };
  }
}
