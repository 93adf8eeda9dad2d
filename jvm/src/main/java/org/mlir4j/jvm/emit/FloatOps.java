package org.mlir4j.jvm.emit;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.mlir4j.dialects.arith.CmpFOp;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.ir.number.Rounding;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Operator;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.value.Floats;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.runtime.FloatMath;

/** The float ops of arith and math. */
final class FloatOps {
  private FloatOps() {}

  static void addTo(OpTable table) {
    table.elementwise("arith.addf", operator("add", Operator.ADD));
    table.elementwise("arith.subf", operator("sub", Operator.SUBTRACT));
    table.elementwise("arith.mulf", operator("mul", Operator.MULTIPLY));
    table.elementwise("arith.divf", operator("div", Operator.DIVIDE));
    table.elementwise("arith.remf", operator("remainder", Operator.REMAINDER));
    table.elementwise(
        "arith.negf",
        exact(
            "negate",
            x ->
                Expr.of(
                    x[0].type(),
                    code -> {
                      x[0].push(code);
                      if (x[0].type() == float.class) {
                        code.out().fneg();
                      } else {
                        code.out().dneg();
                      }
                    })));
    table.elementwise("arith.maximumf", exact("maximum", x -> JavaCall.of(Math.class, "max", x)));
    table.elementwise("arith.minimumf", exact("minimum", x -> JavaCall.of(Math.class, "min", x)));
    table.elementwise(
        "arith.maxnumf", exact("maxNum", x -> inDoubles(FloatMath.class, "maxNum", x)));
    table.elementwise(
        "arith.minnumf", exact("minNum", x -> inDoubles(FloatMath.class, "minNum", x)));
    table.elementwise("arith.cmpf", lane -> compare(lane, ((CmpFOp) lane.op()).predicate()));
    table.elementwise("math.absf", exact("abs", x -> JavaCall.of(Math.class, "abs", x)));
    table.elementwise(
        "math.copysign", exact("copySign", x -> JavaCall.of(Math.class, "copySign", x)));
    table.elementwise("math.fma", FloatOps::fma);
    table.elementwise(
        "math.clampf",
        lane ->
            lane.floats()
                .compare(Relation.LESS, lane.a(), lane.b())
                .choose(
                    lane.b(),
                    lane.floats()
                        .compare(Relation.GREATER, lane.a(), lane.c())
                        .choose(lane.c(), lane.a())));

    table.elementwise("math.floor", rounding(Rounding.TOWARD_NEGATIVE, Math.class, "floor"));
    table.elementwise("math.ceil", rounding(Rounding.TOWARD_POSITIVE, Math.class, "ceil"));
    table.elementwise("math.roundeven", rounding(Rounding.NEAREST_EVEN, Math.class, "rint"));
    table.elementwise("math.round", rounding(Rounding.NEAREST_AWAY, FloatMath.class, "round"));
    table.elementwise("math.trunc", rounding(Rounding.TOWARD_ZERO, FloatMath.class, "trunc"));

    for (String name :
        List.of(
            "sqrt", "cbrt", "exp", "expm1", "log", "log10", "log1p", "sin", "cos", "tan", "asin",
            "acos", "atan", "atan2", "sinh", "cosh", "tanh")) {
      table.elementwise("math." + name, function(Math.class, name));
    }
    for (String name : List.of("exp2", "log2", "asinh", "acosh", "atanh", "erf", "erfc")) {
      table.elementwise("math." + name, function(FloatMath.class, name));
    }
    table.elementwise("math.powf", function(FloatMath.class, "pow"));
    table.elementwise("math.sincos", function(Math.class, "sin"), function(Math.class, "cos"));
    table.elementwise(
        "math.rsqrt",
        lane ->
            narrow(
                lane,
                x ->
                    Operator.DIVIDE.apply(
                        Literal.of(x[0].type(), 1),
                        inDoubles(Math.class, "sqrt", x).cast(x[0].type()))));
    table.elementwise(
        "math.fpowi",
        lane -> {
          Expr exponent =
              Ints.of(lane.op().operandAt(1).type().elementOrSelf())
                  .resize(lane.b(), Ints.I64, true);
          return narrow(
              new Lane(lane.op(), List.of(lane.a())),
              x -> JavaCall.of(FloatMath.class, "powi", x[0].cast(double.class), exponent));
        });

    table.elementwise("math.isnan", classify("isNaN"));
    table.elementwise("math.isinf", classify("isInfinite"));
    table.elementwise("math.isfinite", classify("isFinite"));
    table.elementwise("math.isnormal", lane -> lane.floats().toWide(lane.a()).invoke("isNormal"));
  }

  private static Lane.Rule operator(String wide, Operator operator) {
    return exact(wide, x -> operator.apply(x[0], x[1]));
  }

  /**
   * An op that every format has; {@code wide} names the method of {@link WideFloat} that does the
   * same.
   */
  private static Lane.Rule exact(String wide, Function<Expr[], Expr> narrow) {
    return lane -> {
      Floats type = lane.floats();
      return type.isWide() ? exactly(lane, wide) : narrow(lane, narrow);
    };
  }

  private static Expr exactly(Lane lane, String method) {
    Floats type = lane.floats();
    return type.fromWide(
        type.toWide(lane.a())
            .invoke(
                method, lane.operands().stream().skip(1).map(type::toWide).toArray(Expr[]::new)));
  }

  /** In a wider format this op, unlike the basic ones, could round twice. */
  private static Expr fma(Lane lane) {
    return lane.floats().isNative()
        ? JavaCall.of(Math.class, "fma", lane.a(), lane.b(), lane.c())
        : exactly(lane, "fma");
  }

  private static Lane.Rule rounding(Rounding mode, Class<?> owner, String method) {
    return lane ->
        lane.floats().isWide()
            ? lane.floats()
                .fromWide(
                    lane.floats().toWide(lane.a()).invoke("roundToIntegral", Expr.object(mode)))
            : function(owner, method).apply(lane);
  }

  private static Lane.Rule function(Class<?> owner, String method) {
    return lane -> narrow(lane, x -> inDoubles(owner, method, x));
  }

  private static Lane.Rule classify(String method) {
    return lane ->
        lane.floats().isWide()
            ? lane.floats().toWide(lane.a()).invoke(method)
            : JavaCall.of(Double.class, method, lane.floats().decode(lane.a()).cast(double.class));
  }

  /** Computes on the operands as floats or doubles. */
  static Expr narrow(Lane lane, Function<Expr[], Expr> computation) {
    Floats type = lane.floats();
    if (type.isWide()) {
      throw lane.op()
          .error("it cannot run on the JVM for %s, which is wider than f64", lane.source());
    }
    Expr[] decoded = new Expr[lane.operands().size()];
    Arrays.setAll(decoded, i -> type.decode(lane.operands().get(i)));
    return type.encode(computation.apply(decoded));
  }

  private static Expr inDoubles(Class<?> owner, String method, Expr[] arguments) {
    Expr[] doubles = new Expr[arguments.length];
    Arrays.setAll(doubles, i -> arguments[i].cast(double.class));
    return JavaCall.of(owner, method, doubles);
  }

  static Expr compare(Lane lane, CmpFPredicate predicate) {
    Function<Relation, Condition> holds =
        relation -> lane.floats().compare(relation, lane.a(), lane.b());
    return switch (predicate) {
      case FALSE -> Literal.ZERO;
      case TRUE -> Literal.of(-1);
      case OEQ -> holds.apply(Relation.EQUAL);
      case OLT -> holds.apply(Relation.LESS);
      case OLE -> holds.apply(Relation.AT_MOST);
      case OGT -> holds.apply(Relation.GREATER);
      case OGE -> holds.apply(Relation.AT_LEAST);
      case ONE -> holds.apply(Relation.LESS).or(holds.apply(Relation.GREATER));
      case ORD -> holds.apply(Relation.LESS).or(holds.apply(Relation.AT_LEAST));
      case UNE -> holds.apply(Relation.NOT_EQUAL);
      case UGE -> holds.apply(Relation.LESS).not();
      case UGT -> holds.apply(Relation.AT_MOST).not();
      case ULE -> holds.apply(Relation.GREATER).not();
      case ULT -> holds.apply(Relation.AT_LEAST).not();
      case UEQ -> holds.apply(Relation.LESS).or(holds.apply(Relation.GREATER)).not();
      case UNO -> holds.apply(Relation.LESS).or(holds.apply(Relation.AT_LEAST)).not();
    };
  }
}
