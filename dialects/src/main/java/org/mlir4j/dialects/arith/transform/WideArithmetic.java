package org.mlir4j.dialects.arith.transform;

import org.mlir4j.dialects.arith.AddUIExtendedOp;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.BitwiseOp;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.MulUIExtendedOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;

/** Arithmetic on packed {@link Halves}. */
final class WideArithmetic {
  private final Halves halves;
  private final Builder b;

  WideArithmetic(Halves halves) {
    this.halves = halves;
    b = halves.builder();
  }

  Value add(Value lhs, Value rhs) {
    Halves.Pair x = halves.split(lhs);
    Halves.Pair y = halves.split(rhs);
    AddUIExtendedOp low = Arith.adduiExtended(b, x.low(), y.low());
    return halves.join(
        low.sum(),
        Arith.addi(
            b,
            Arith.addi(b, Arith.extui(b, halves.halfType(), low.overflow()), x.high()),
            y.high()));
  }

  Value subtract(Value lhs, Value rhs) {
    Halves.Pair x = halves.split(lhs);
    Halves.Pair y = halves.split(rhs);
    Value low = Arith.subi(b, x.low(), y.low());
    Value borrow =
        Arith.extui(b, halves.halfType(), Arith.cmpi(b, CmpIPredicate.ULT, x.low(), y.low()));
    return halves.join(low, Arith.subi(b, Arith.subi(b, x.high(), borrow), y.high()));
  }

  Value multiply(Value lhs, Value rhs) {
    Halves.Pair x = halves.split(lhs);
    Halves.Pair y = halves.split(rhs);
    MulUIExtendedOp lows = Arith.muluiExtended(b, x.low(), y.low());
    Value first = Arith.muli(b, x.low(), y.high());
    Value second = Arith.muli(b, x.high(), y.low());
    return halves.join(lows.low(), Arith.addi(b, Arith.addi(b, lows.high(), first), second));
  }

  Value bitwise(BitwiseOp op, Value lhs, Value rhs) {
    Halves.Pair x = halves.split(lhs);
    Halves.Pair y = halves.split(rhs);
    return halves.join(op.rebuild(b, x.low(), y.low()), op.rebuild(b, x.high(), y.high()));
  }

  /** An order is that of the high halves, or of the unsigned low halves if those are equal. */
  Value compare(CmpIPredicate test, Value lhs, Value rhs) {
    Halves.Pair x = halves.split(lhs);
    Halves.Pair y = halves.split(rhs);
    Value low = Arith.cmpi(b, test.unsigned(), x.low(), y.low());
    Value high = Arith.cmpi(b, test, x.high(), y.high());
    return halves.toOwnShape(
        switch (test) {
          case EQ -> Arith.andi(b, low, high);
          case NE -> Arith.ori(b, low, high);
          default ->
              Arith.select(b, Arith.cmpi(b, CmpIPredicate.EQ, x.high(), y.high()), low, high);
        });
  }

  Value select(Value condition, Value whenTrue, Value whenFalse) {
    Halves.Pair x = halves.split(whenTrue);
    Halves.Pair y = halves.split(whenFalse);
    return choose(halves.toHalfShape(condition), x, y);
  }

  private Value choose(Value condition, Halves.Pair x, Halves.Pair y) {
    return halves.join(
        Arith.select(b, condition, x.low(), y.low()),
        Arith.select(b, condition, x.high(), y.high()));
  }

  /**
   * The bits that cross between the halves move in two steps, as one of a whole width would be
   * poison.
   */
  Value shiftLeft(Value value, Value by) {
    Halves.Pair x = halves.split(value);
    Amount amount = amount(by);
    Value low = Arith.shli(b, x.low(), amount.within);
    Value crossing = Arith.shrui(b, Arith.shrui(b, x.low(), halves.half(1)), amount.complement);
    return choose(
        amount.isPastHalf,
        new Halves.Pair(halves.half(0), low),
        new Halves.Pair(low, Arith.ori(b, Arith.shli(b, x.high(), amount.within), crossing)));
  }

  Value shiftRight(Value value, Value by, boolean signed) {
    Halves.Pair x = halves.split(value);
    Amount amount = amount(by);
    Value high =
        signed ? Arith.shrsi(b, x.high(), amount.within) : Arith.shrui(b, x.high(), amount.within);
    Value fill =
        signed ? Arith.shrsi(b, x.high(), halves.half(halves.width() - 1)) : halves.half(0);
    Value crossing = Arith.shli(b, Arith.shli(b, x.high(), halves.half(1)), amount.complement);
    return choose(
        amount.isPastHalf,
        new Halves.Pair(high, fill),
        new Halves.Pair(Arith.ori(b, Arith.shrui(b, x.low(), amount.within), crossing), high));
  }

  /** A shift amount modulo the width of a half, and what that lacks of the width less one. */
  private record Amount(Value isPastHalf, Value within, Value complement) {}

  private Amount amount(Value packed) {
    Value amount = halves.low(packed);
    Value last = halves.half(halves.width() - 1);
    Value within = Arith.andi(b, amount, last);
    return new Amount(
        Arith.cmpi(b, CmpIPredicate.UGT, amount, last), within, Arith.xori(b, within, last));
  }
}
