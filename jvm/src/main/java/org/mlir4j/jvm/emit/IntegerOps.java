package org.mlir4j.jvm.emit;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.index.CmpOp;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Operator;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.support.Exotic;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.runtime.IntegerMath;

/** The integer ops of arith, index and math. */
final class IntegerOps {
  private IntegerOps() {}

  /** An op on two integers of up to 64 bits. */
  private interface Narrow {
    Expr apply(Ints type, Expr a, Expr b);
  }

  static void addTo(OpTable table) {
    table.elementwise("arith.addi index.add", binary("add", wrapping(Operator.ADD)));
    table.elementwise("arith.subi index.sub", binary("sub", wrapping(Operator.SUBTRACT)));
    table.elementwise("arith.muli index.mul", binary("mul", wrapping(Operator.MULTIPLY)));
    table.elementwise("arith.andi index.and", binary("and", (_, a, b) -> Operator.AND.apply(a, b)));
    table.elementwise("arith.ori index.or", binary("or", (_, a, b) -> Operator.OR.apply(a, b)));
    table.elementwise("arith.xori index.xor", binary("xor", (_, a, b) -> Operator.XOR.apply(a, b)));
    table.elementwise("arith.maxsi index.maxs", binary("maxSigned", math("max")));
    table.elementwise("arith.minsi index.mins", binary("minSigned", math("min")));
    table.elementwise(
        "arith.maxui index.maxu",
        lane -> compare(lane, Relation.GREATER, false).choose(lane.a(), lane.b()));
    table.elementwise(
        "arith.minui index.minu",
        lane -> compare(lane, Relation.LESS, false).choose(lane.a(), lane.b()));
    table.elementwise("arith.cmpi", lane -> compare(lane, ((CmpIOp) lane.op()).predicate()));
    table.elementwise(
        "index.cmp",
        lane -> compare(lane, CmpIPredicate.valueOf(((CmpOp) lane.op()).pred().name())));

    table.elementwise(
        "arith.divsi index.divs", division("divideSigned", wrapping(Operator.DIVIDE)));
    table.elementwise(
        "arith.remsi index.rems", division("remainderSigned", wrapping(Operator.REMAINDER)));
    table.elementwise(
        "arith.divui index.divu",
        division("divideUnsigned", (type, a, b) -> type.unsignedCall("divideUnsigned", a, b)));
    table.elementwise(
        "arith.remui index.remu",
        division(
            "remainderUnsigned", (type, a, b) -> type.unsignedCall("remainderUnsigned", a, b)));
    table.elementwise(
        "arith.floordivsi index.floordivs", division("floorDivide", math("floorDiv")));
    table.elementwise(
        "arith.ceildivsi index.ceildivs", division("ceilDivideSigned", math("ceilDiv")));
    table.elementwise(
        "arith.ceildivui index.ceildivu",
        division(
            "ceilDivideUnsigned",
            (type, a, b) -> inLongs(type, "ceilDivideUnsigned", false, a, b)));

    table.elementwise("arith.shli index.shl", shift("shiftLeft", wrapping(Operator.SHIFT_LEFT)));
    table.elementwise(
        "arith.shrsi index.shrs",
        shift("shiftRightSigned", (_, a, b) -> Operator.SHIFT_RIGHT.apply(a, b)));
    table.elementwise(
        "arith.shrui index.shru",
        shift(
            "shiftRightUnsigned",
            (type, a, b) -> type.wrap(Operator.SHIFT_RIGHT_UNSIGNED.apply(type.unsigned(a), b))));

    Lane.Rule sum = binary("add", wrapping(Operator.ADD));
    Lane.Rule product = binary("mul", wrapping(Operator.MULTIPLY));
    table.elementwise(
        "arith.addui_extended",
        sum,
        lane -> lane.ints().compare(Relation.LESS, false, sum.apply(lane), lane.a()));
    table.elementwise(
        "arith.mulsi_extended",
        product,
        binary(
            "multiplyHighSigned",
            (type, a, b) -> inLongs(type, "highSigned", true, a, b, Literal.of(type.width()))));
    table.elementwise(
        "arith.mului_extended",
        product,
        binary(
            "multiplyHighUnsigned",
            (type, a, b) -> inLongs(type, "highUnsigned", false, a, b, Literal.of(type.width()))));

    table.elementwise(
        "math.absi",
        lane ->
            lane.ints().isWide()
                ? lane.a().invoke("abs")
                : lane.ints().wrap(JavaCall.of(Math.class, "abs", lane.a())));
    table.elementwise("math.ctlz", lane -> lane.ints().leadingZeros(lane.a()));
    table.elementwise("math.cttz", lane -> lane.ints().trailingZeros(lane.a()));
    table.elementwise("math.ctpop", lane -> lane.ints().bitCount(lane.a()));
    table.elementwise(
        "math.ipowi",
        lane ->
            lane.ints().isWide()
                ? JavaCall.of(Exotic.class, "power", lane.a(), lane.b())
                : inLongs(lane.ints(), "power", true, lane.a(), lane.b()));
  }

  /** {@code wide} names the method of {@link WideInt} that does the same. */
  private static Lane.Rule binary(String wide, Narrow narrow) {
    return lane -> apply(lane, lane.b(), wide, narrow);
  }

  private static Lane.Rule division(String wide, Narrow narrow) {
    return lane -> apply(lane, lane.ints().divisor(lane.b()), wide, narrow);
  }

  private static Lane.Rule shift(String wide, Narrow narrow) {
    return lane -> apply(lane, lane.ints().distance(lane.b()), wide, narrow);
  }

  private static Expr apply(Lane lane, Expr b, String wide, Narrow narrow) {
    return lane.ints().isWide() ? lane.a().invoke(wide, b) : narrow.apply(lane.ints(), lane.a(), b);
  }

  private static Narrow wrapping(Operator operator) {
    return (type, a, b) -> type.wrap(operator.apply(a, b));
  }

  private static Narrow math(String method) {
    return (type, a, b) -> type.wrap(JavaCall.of(Math.class, method, a, b));
  }

  /** A method of {@link IntegerMath} on operands extended to longs. */
  private static Expr inLongs(
      Ints type, String method, boolean signed, Expr a, Expr b, Expr... more) {
    List<Expr> arguments =
        new ArrayList<>(
            List.of(type.resize(a, Ints.I64, signed), type.resize(b, Ints.I64, signed)));
    arguments.addAll(List.of(more));
    return type.wrap(JavaCall.of(IntegerMath.class, method, arguments.toArray(new Expr[0])));
  }

  static Condition compare(Lane lane, CmpIPredicate predicate) {
    return switch (predicate) {
      case EQ -> compare(lane, Relation.EQUAL, true);
      case NE -> compare(lane, Relation.NOT_EQUAL, true);
      case SLT, ULT -> compare(lane, Relation.LESS, predicate == CmpIPredicate.SLT);
      case SLE, ULE -> compare(lane, Relation.AT_MOST, predicate == CmpIPredicate.SLE);
      case SGT, UGT -> compare(lane, Relation.GREATER, predicate == CmpIPredicate.SGT);
      case SGE, UGE -> compare(lane, Relation.AT_LEAST, predicate == CmpIPredicate.SGE);
    };
  }

  private static Condition compare(Lane lane, Relation relation, boolean signed) {
    return lane.ints().compare(relation, signed, lane.a(), lane.b());
  }
}
