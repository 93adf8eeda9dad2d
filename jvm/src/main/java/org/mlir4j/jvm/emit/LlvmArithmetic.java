package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.analysis.LlvmEquivalents;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Operator;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.support.Exotic;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.llvm.FCmpOp;
import org.mlir4j.llvm.ICmpOp;
import org.mlir4j.llvm.type.LlvmType;

/** The arithmetic of the llvm dialect. Most of it is that of arith and math under other names. */
final class LlvmArithmetic {
  private final OpTable table;

  private LlvmArithmetic(OpTable table) {
    this.table = table;
  }

  static void addTo(OpTable table) {
    LlvmEquivalents.all().forEach(table::alias);

    table.elementwise(
        "llvm.ptrtoint llvm.inttoptr llvm.addrspacecast",
        lane -> lane.ints().resize(lane.a(), Ints.of(lane.target()), false));
    table.elementwise(
        "llvm.icmp",
        lane ->
            IntegerOps.compare(
                lane, CmpIPredicate.valueOf(((ICmpOp) lane.op()).predicate().name())));
    table.elementwise(
        "llvm.fcmp",
        lane ->
            FloatOps.compare(lane, CmpFPredicate.valueOf(((FCmpOp) lane.op()).predicate().name())));
    LlvmArithmetic composed = new LlvmArithmetic(table);
    composed.addOverflowing();
    composed.addBitwise();
    composed.addFloating();
  }

  /** Another op's rule, on other operands of the lane's type. */
  private Expr op(String name, Lane lane, Expr... operands) {
    return table.rules(name).getLast().apply(lane.with(operands));
  }

  private static Expr constant(Lane lane, long value) {
    return lane.ints().constant(WideInt.of(lane.ints().width(), value));
  }

  private static Condition isNegative(Lane lane, Expr value) {
    return lane.ints().compare(Relation.LESS, true, value, lane.ints().zero());
  }

  private static Condition differ(Lane lane, Expr a, Expr b) {
    return lane.ints().compare(Relation.NOT_EQUAL, true, a, b);
  }

  private void addOverflowing() {
    Lane.Rule sum = lane -> op("arith.addi", lane, lane.a(), lane.b());
    Lane.Rule difference = lane -> op("arith.subi", lane, lane.a(), lane.b());
    Lane.Rule product = lane -> op("arith.muli", lane, lane.a(), lane.b());
    Lane.Rule shifted = lane -> op("arith.shli", lane, lane.a(), lane.b());
    Lane.Rule signedLimit =
        lane ->
            isNegative(lane, lane.a())
                .choose(
                    lane.ints().constant(WideInt.signedMin(lane.ints().width())),
                    lane.ints().constant(WideInt.signedMax(lane.ints().width())));
    overflowing(
        "uadd",
        sum,
        lane -> lane.ints().compare(Relation.LESS, false, sum.apply(lane), lane.a()),
        lane -> constant(lane, -1));
    overflowing(
        "usub",
        difference,
        lane -> lane.ints().compare(Relation.LESS, false, lane.a(), lane.b()),
        lane -> constant(lane, 0));
    overflowing(
        "sadd",
        sum,
        lane -> bothDifferInSign(lane, sum.apply(lane), lane.a(), lane.b()),
        signedLimit);
    overflowing(
        "ssub",
        difference,
        lane -> bothDifferInSign(lane, lane.a(), lane.b(), difference.apply(lane)),
        signedLimit);
    overflowing(
        "ushl",
        shifted,
        lane -> differ(lane, op("arith.shrui", lane, shifted.apply(lane), lane.b()), lane.a()),
        lane -> constant(lane, -1));
    overflowing(
        "sshl",
        shifted,
        lane -> differ(lane, op("arith.shrsi", lane, shifted.apply(lane), lane.b()), lane.a()),
        signedLimit);
    withFlag(
        "umul",
        product,
        lane ->
            differ(lane, op("arith.mului_extended", lane, lane.a(), lane.b()), constant(lane, 0)));
    withFlag(
        "smul",
        product,
        lane ->
            differ(
                lane,
                op("arith.mulsi_extended", lane, lane.a(), lane.b()),
                isNegative(lane, product.apply(lane))
                    .choose(constant(lane, -1), constant(lane, 0))));
  }

  private Condition bothDifferInSign(Lane lane, Expr from, Expr a, Expr b) {
    return isNegative(
        lane,
        op("arith.andi", lane, op("arith.xori", lane, from, a), op("arith.xori", lane, from, b)));
  }

  private void overflowing(String name, Lane.Rule wrapped, Lane.Rule overflows, Lane.Rule limit) {
    table.elementwise(
        "llvm.intr." + name + ".sat",
        lane -> Condition.of(overflows.apply(lane)).choose(limit.apply(lane), wrapped.apply(lane)));
    withFlag(name, wrapped, overflows);
  }

  private void withFlag(String name, Lane.Rule wrapped, Lane.Rule overflows) {
    pair("llvm.intr." + name + ".with.overflow", wrapped, overflows);
  }

  /** An op whose result is a struct of two numbers or vectors. */
  private void pair(String name, Lane.Rule first, Lane.Rule second) {
    table.on(
        name,
        (emitter, op) -> {
          List<Expr> parts = new ArrayList<>();
          for (int i = 0; i < 2; i++) {
            Lane.Rule rule = i == 0 ? first : second;
            parts.addAll(
                LlvmType.memberAt(op.resultAt(0).type(), i) instanceof VectorType vector
                    ? Lane.eachLane(emitter, op, vector, rule)
                    : List.of(rule.apply(new Lane(op, emitter.parts(op.allOperands())))));
          }
          emitter.define(op.resultAt(0), parts);
        });
  }

  private void addBitwise() {
    table.elementwise("llvm.intr.fshl", lane -> funnel(lane, true));
    table.elementwise("llvm.intr.fshr", lane -> funnel(lane, false));
    table.elementwise("llvm.intr.bswap", lane -> reversed(lane, "reverseBytes"));
    table.elementwise("llvm.intr.bitreverse", lane -> reversed(lane, "reverse"));
    table.elementwise("llvm.intr.scmp", lane -> order(lane, true));
    table.elementwise("llvm.intr.ucmp", lane -> order(lane, false));
  }

  private Expr funnel(Lane lane, boolean left) {
    int width = lane.ints().width();
    if (lane.a().equals(lane.b()) && (width == Integer.SIZE || width == Long.SIZE)) {
      return JavaCall.of(
          width == Long.SIZE ? Long.class : Integer.class,
          left ? "rotateLeft" : "rotateRight",
          lane.a(),
          lane.c().cast(int.class));
    }
    Expr distance = op("arith.remui", lane, lane.c(), constant(lane, width));
    Expr rest = op("arith.subi", lane, constant(lane, width), distance);
    Expr joined =
        op(
            "arith.ori",
            lane,
            op("arith.shli", lane, lane.a(), left ? distance : rest),
            op("arith.shrui", lane, lane.b(), left ? rest : distance));
    return differ(lane, distance, constant(lane, 0)).choose(joined, left ? lane.a() : lane.b());
  }

  private static Expr reversed(Lane lane, String method) {
    Ints type = lane.ints();
    if (type.isWide()) {
      throw lane.op().error("it cannot run on the JVM for integers of over 64 bits");
    }
    return type.wrap(
        Operator.SHIFT_RIGHT.apply(
            JavaCall.of(Long.class, method, lane.a().cast(long.class)),
            Literal.of(Long.SIZE - type.width())));
  }

  private static Expr order(Lane lane, boolean signed) {
    Function<Relation, Expr> minusOneIf =
        relation -> lane.ints().compare(relation, signed, lane.a(), lane.b());
    return Ints.I32.resize(
        minusOneIf.apply(Relation.LESS).minus(minusOneIf.apply(Relation.GREATER)),
        Ints.of(lane.target()),
        true);
  }

  private void addFloating() {
    table.elementwise(
        "llvm.intr.fmuladd",
        lane -> op("arith.addf", lane, op("arith.mulf", lane, lane.a(), lane.b()), lane.c()));
    table.elementwise(
        "llvm.intr.lround llvm.intr.llround",
        lane -> op("arith.fptosi", lane, op("math.round", lane, lane.a())));
    table.elementwise(
        "llvm.intr.lrint llvm.intr.llrint",
        lane -> op("arith.fptosi", lane, op("math.roundeven", lane, lane.a())));
    table.elementwise(
        "llvm.intr.exp10",
        lane ->
            FloatOps.narrow(
                lane,
                x ->
                    JavaCall.of(
                        Math.class, "pow", Literal.of(double.class, 10), x[0].cast(double.class))));
    table.elementwise(
        "llvm.intr.ldexp",
        lane ->
            FloatOps.narrow(
                lane.with(lane.a()),
                x ->
                    JavaCall.of(
                        Math.class, "scalb", x[0].cast(double.class), lane.b().cast(int.class))));
    table.elementwise(
        "llvm.intr.is.fpclass",
        lane ->
            JavaCall.of(
                Exotic.class,
                "isInClass",
                lane.floats().toWide(lane.a()),
                Literal.of(
                    (int) ((IntegerAttr) requireNonNull(lane.op().attribute("bit"))).longValue())));
    pair(
        "llvm.intr.sincos",
        lane -> op("math.sin", lane, lane.a()),
        lane -> op("math.cos", lane, lane.a()));
    pair(
        "llvm.intr.frexp",
        lane ->
            FloatOps.narrow(
                lane, x -> JavaCall.of(Exotic.class, "fraction", x[0].cast(double.class))),
        lane ->
            JavaCall.of(
                Exotic.class, "exponent", lane.floats().decode(lane.a()).cast(double.class)));
  }
}
