package org.mlir4j.gpu.math;

import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/** An integer, or a vector of them. Each method builds ops. */
record Whole(Builder builder, Value value) {
  private Whole with(Value other) {
    return new Whole(builder, other);
  }

  int width() {
    return value.type().elementOrSelf().bitWidth();
  }

  Whole of(long number) {
    return with(Arith.constantInt(builder, value.type(), number));
  }

  Whole plus(Whole other) {
    return with(Arith.addi(builder, value, other.value));
  }

  Whole plus(long number) {
    return plus(of(number));
  }

  Whole minus(Whole other) {
    return with(Arith.subi(builder, value, other.value));
  }

  Whole times(Whole other) {
    return with(Arith.muli(builder, value, other.value));
  }

  Whole and(long mask) {
    return with(Arith.andi(builder, value, of(mask).value));
  }

  Whole or(Whole other) {
    return with(Arith.ori(builder, value, other.value));
  }

  Whole shiftLeft(int count) {
    return with(Arith.shli(builder, value, of(count).value));
  }

  Whole shiftRight(int count) {
    return shiftRight(of(count));
  }

  Whole shiftRight(Whole count) {
    return with(Arith.shrui(builder, value, count.value));
  }

  Whole shiftRightSigned(int count) {
    return with(Arith.shrsi(builder, value, of(count).value));
  }

  Whole resize(int width, boolean signed) {
    Type type = value.type().withElementType(builder.context().integer(width));
    return width == width()
        ? this
        : with(
            width < width()
                ? Arith.trunci(builder, type, value)
                : signed ? Arith.extsi(builder, type, value) : Arith.extui(builder, type, value));
  }

  Truth hasBit(int position) {
    return new Truth(
        builder, Arith.cmpi(builder, CmpIPredicate.NE, and(1L << position).value, of(0).value));
  }

  Truth isNegative() {
    return new Truth(builder, Arith.cmpi(builder, CmpIPredicate.SLT, value, of(0).value));
  }
}
