package org.mlir4j.dialects.arith.transform;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CeilDivUIOp;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.arith.FloatBinaryOp;
import org.mlir4j.dialects.arith.IntegerExtremumOp;
import org.mlir4j.dialects.arith.MaxSIOp;
import org.mlir4j.dialects.arith.MaxUIOp;
import org.mlir4j.dialects.arith.QuotientOp;
import org.mlir4j.dialects.arith.ScalingCastOp;
import org.mlir4j.dialects.arith.ScalingExtFOp;
import org.mlir4j.dialects.arith.ScalingTruncFOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.rewrite.Rewriter;

/** Divisions, minima, maxima and scaled casts in terms of simpler ops. */
final class Expansions {
  private Expansions() {}

  /** Whether there can be constants of the op's result type. If not, the pattern declines. */
  static boolean hasConstants(Operation op, Rewriter rewriter) {
    return Constants.existFor(op.resultAt(0).type()) || rewriter.decline("its shape is not static");
  }

  /** x / y, moved by a step of 1 or -1 if it was rounded the other way */
  static @Nullable Value roundedQuotient(QuotientOp op, Rewriter b, int step) {
    if (!hasConstants(op, b)) {
      return null;
    }
    Value x = op.lhs();
    Value y = op.rhs();
    Value quotient = Arith.divsi(b, x, y);
    Value inexact = Arith.cmpi(b, CmpIPredicate.NE, x, Arith.muli(b, quotient, y));
    Value zero = Arith.constantInt(b, x.type(), 0);
    Value wrongWay =
        Arith.cmpi(
            b,
            step > 0 ? CmpIPredicate.EQ : CmpIPredicate.NE,
            Arith.cmpi(b, CmpIPredicate.SLT, x, zero),
            Arith.cmpi(b, CmpIPredicate.SLT, y, zero));
    return Arith.select(
        b,
        Arith.andi(b, inexact, wrongWay),
        Arith.addi(b, quotient, Arith.constantInt(b, x.type(), step)),
        quotient);
  }

  /** x == 0 ? 0 : (x - 1) / y + 1 */
  static @Nullable Value ceilingUnsigned(CeilDivUIOp op, Rewriter b) {
    if (!hasConstants(op, b)) {
      return null;
    }
    Value x = op.lhs();
    Value zero = Arith.constantInt(b, x.type(), 0);
    Value isZero = Arith.cmpi(b, CmpIPredicate.EQ, x, zero);
    Value one = Arith.constantInt(b, x.type(), 1);
    return Arith.select(
        b, isZero, zero, Arith.addi(b, Arith.divui(b, Arith.subi(b, x, one), op.rhs()), one));
  }

  /** x &gt; y ? x : y, or likewise for the minimum */
  static Value extremum(IntegerExtremumOp op, Builder b) {
    return Arith.select(b, Arith.cmpi(b, wins(op), op.lhs(), op.rhs()), op.lhs(), op.rhs());
  }

  /** The comparison that holds when the op gives its left operand and not its right. */
  static CmpIPredicate wins(IntegerExtremumOp op) {
    CmpIPredicate signed =
        op instanceof MaxSIOp || op instanceof MaxUIOp ? CmpIPredicate.SGT : CmpIPredicate.SLT;
    return op.isSigned() ? signed : signed.unsigned();
  }

  /** The winner; y if x is a NaN */
  static Value extremumOfNumbers(FloatBinaryOp op, Builder b, CmpFPredicate wins) {
    return rhsIfNaN(op, b, op.lhs(), winner(op, b, wins));
  }

  /** The winner; y if y is a NaN */
  static Value extremumOrNaN(FloatBinaryOp op, Builder b, CmpFPredicate wins) {
    Value winner = winner(op, b, wins);
    if (!op.fastmath().contains(FastMath.NSZ) && mayBeZero(op.lhs()) && mayBeZero(op.rhs())) {
      // Equal floats can differ only in the sign of a zero, which the minimum has if either does.
      Value x = SmallFloats.bitsOf(b, op.lhs());
      Value y = SmallFloats.bitsOf(b, op.rhs());
      Value tie =
          Arith.bitcast(
              b,
              winner.type(),
              wins == CmpFPredicate.ULT ? Arith.ori(b, x, y) : Arith.andi(b, x, y));
      winner = Arith.select(b, Arith.cmpf(b, CmpFPredicate.OEQ, op.lhs(), op.rhs()), tie, winner);
    }
    return rhsIfNaN(op, b, op.rhs(), winner);
  }

  private static boolean mayBeZero(Value value) {
    WideFloat constant = value.constantFloat();
    return constant == null || constant.isZero();
  }

  private static Value winner(FloatBinaryOp op, Builder b, CmpFPredicate wins) {
    return Arith.select(b, Arith.cmpf(b, wins, op.lhs(), op.rhs()), op.lhs(), op.rhs());
  }

  private static Value rhsIfNaN(FloatBinaryOp op, Builder b, Value tested, Value otherwise) {
    return Arith.select(b, Arith.cmpf(b, CmpFPredicate.UNO, tested, tested), op.rhs(), otherwise);
  }

  /** extf(x) * extf(scale) */
  static @Nullable Value scaleUp(ScalingExtFOp op, Rewriter b) {
    Type wide = op.out().type();
    Value scale = scale(op, b, wide, op.fastmath());
    return scale == null
        ? null
        : Arith.mulf(
            b,
            Arith.extf(b, wide, op.in(), op.fastmath()),
            scale,
            Objects.requireNonNullElse(op.fastmath(), Set.of()));
  }

  /** truncf(x / extf(scale)) */
  static @Nullable Value scaleDown(ScalingTruncFOp op, Rewriter b) {
    Value scale = scale(op, b, op.in().type(), op.fastmath());
    return scale == null
        ? null
        : Arith.truncf(
            b,
            op.out().type(),
            Arith.divf(b, op.in(), scale, Objects.requireNonNullElse(op.fastmath(), Set.of())),
            op.roundingmode(),
            op.fastmath());
  }

  /** The power of two that the op's scale stands for, as a value of the wider type. */
  private static @Nullable Value scale(
      ScalingCastOp op, Rewriter b, Type wide, @Nullable Set<FastMath> flags) {
    Value scale = op.scale();
    FloatType exponent = FloatType.get(op.context(), FloatFormat.F8E8M0FNU);
    Type given = scale.type().elementOrSelf();
    if (scale.type().withElementType(wide.elementOrSelf()) != wide
        || wide.elementOrSelf().bitWidth() <= exponent.bitWidth()
        || (given != exponent && given.bitWidth() <= exponent.bitWidth())) {
      b.decline(
          "the scale must have the operand's shape and be f8E8M0FNU or wider, and the wider side must have over 8 bits");
      return null;
    }
    return Arith.extf(
        b,
        wide,
        given == exponent
            ? scale
            : Arith.truncf(b, wide.withElementType(exponent), scale, null, flags),
        flags);
  }
}
