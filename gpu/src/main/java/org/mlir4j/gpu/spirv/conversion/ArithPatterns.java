package org.mlir4j.gpu.spirv.conversion;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.mlir4j.dialects.arith.CmpFOp;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.arith.FloatBinaryOp;
import org.mlir4j.dialects.arith.IntegerOverflow;
import org.mlir4j.dialects.arith.OverflowingOp;
import org.mlir4j.dialects.arith.SelectOp;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.gpu.spirv.attribute.Extension;
import org.mlir4j.gpu.spirv.type.SpirvArrayType;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.type.VectorType;

/** Lowers the arith ops other than casts. */
final class ArithPatterns {
  private ArithPatterns() {}

  /** Builds an op from two converted operands. */
  private interface Binary {
    Value build(SpirvBuilder b, Value lhs, Value rhs);
  }

  static void addTo(SpirvConversion to) {
    Map.of("addi", "IAdd", "subi", "ISub", "muli", "IMul")
        .forEach((from, name) ->
            to.add("arith." + from, (op, b) -> wrapping(op, b, name, b.in(op.operandAt(1)))));
    Map.of(
            "addf", "FAdd", "subf", "FSub", "mulf", "FMul", "divf", "FDiv", "remf", "FRem", "negf",
            "FNegate")
        .forEach((from, name) ->
            to.add("arith." + from, (op, b) -> b.same(name, Operands.reals(op, b))));
    addBitwise(to, "andi", "BitwiseAnd", "LogicalAnd");
    addBitwise(to, "ori", "BitwiseOr", "LogicalOr");
    addBitwise(to, "xori", "BitwiseXor", "LogicalNotEqual");
    addInteger(to, "divsi", true, (b, x, y) -> b.same("SDiv", x, y));
    addInteger(to, "divui", false, (b, x, y) -> b.same("UDiv", x, y));
    addInteger(to, "remsi", true, Integers::remainder);
    addInteger(to, "remui", false, (b, x, y) -> b.same("UMod", x, y));
    addInteger(to, "ceildivsi", true, Integers::ceilDivide);
    addInteger(to, "ceildivui", false, Integers::ceilDivideUnsigned);
    addInteger(to, "floordivsi", true, Integers::floorDivide);
    addInteger(to, "shrsi", true, (b, x, y) -> b.same("ShiftRightArithmetic", x, y));
    addInteger(to, "shrui", false, (b, x, y) -> b.same("ShiftRightLogical", x, y));
    for (CombiningKind kind :
        List.of(
            CombiningKind.MAXSI, CombiningKind.MINSI, CombiningKind.MAXUI, CombiningKind.MINUI)) {
      addInteger(
          to,
          kind.name().toLowerCase(Locale.ROOT),
          Combining.isSigned(kind),
          (b, x, y) -> Combining.apply(b, kind, x, y, true));
    }
    for (CombiningKind kind :
        List.of(
            CombiningKind.MAXIMUMF,
            CombiningKind.MINIMUMF,
            CombiningKind.MAXNUMF,
            CombiningKind.MINNUMF)) {
      to.add(
          "arith." + kind.name().toLowerCase(Locale.ROOT),
          (op, b) -> {
            Value[] pair = Operands.reals(op, b);
            return Combining.apply(
                b,
                kind,
                pair[0],
                pair[1],
                !((FloatBinaryOp) op).fastmath().contains(FastMath.NNAN));
          });
    }
    to.add("arith.constant", ConstantPatterns::lower)
        .add(
            "arith.shli",
            (op, b) -> wrapping(op, b, "ShiftLeftLogical", b.unsigned(op.operandAt(1))))
        .addMany("arith.addui_extended", ArithPatterns::addWithCarry)
        .addMany("arith.mulsi_extended", (op, b) -> halves(op, b, "SMulExtended"))
        .addMany("arith.mului_extended", (op, b) -> halves(op, b, "UMulExtended"))
        .add(SelectOp.class, ArithPatterns::select)
        .add(CmpIOp.class, ArithPatterns::compareIntegers)
        .add(CmpFOp.class, ArithPatterns::compareFloats);
  }

  private static void addInteger(SpirvConversion to, String from, boolean signed, Binary rule) {
    to.add(
        "arith." + from,
        (op, b) ->
            rule.build(
                b,
                Operands.integer(Operands.extend(b, op.operandAt(0), signed)),
                Operands.extend(b, op.operandAt(1), signed)));
  }

  private static void addBitwise(
      SpirvConversion to, String from, String onIntegers, String onBools) {
    to.add(
        "arith." + from,
        (op, b) ->
            Operands.isBool(op.resultAt(0))
                ? b.same(onBools, b.in(op.operandAt(0)), b.in(op.operandAt(1)))
                : b.same(
                    onIntegers, Operands.integer(b.in(op.operandAt(0))), b.in(op.operandAt(1))));
  }

  /** Keeps the promise not to overflow, if the target can be told and the width is the op's own. */
  private static Value wrapping(Operation op, SpirvBuilder b, String name, Value rhs) {
    Value lhs = b.in(op.operandAt(0));
    if (Operands.isBool(lhs) && !name.startsWith("Shift")) {
      return b.same(name.equals("IMul") ? "LogicalAnd" : "LogicalNotEqual", lhs, rhs);
    }
    OpState state =
        b.start(name).addOperand(Operands.integer(lhs)).addOperand(rhs).addResult(lhs.type());
    if (b.target().allows(Extension.SPV_KHR_no_integer_wrap_decoration)
        && op.resultAt(0).type().elementOrSelf() == lhs.type().elementOrSelf()) {
      ((OverflowingOp) op)
          .overflowFlags()
          .forEach(flag ->
              state.setAttribute(
                  flag == IntegerOverflow.NSW ? "no_signed_wrap" : "no_unsigned_wrap",
                  UnitAttr.get(op.context())));
    }
    return b.value(state);
  }

  /** The two members of an op that gives a pair. */
  private static List<Value> halves(Operation op, SpirvBuilder b, String name) {
    Value lhs = Operands.integer(b.in(op.operandAt(0)));
    if (lhs.type().elementOrSelf().bitWidth() != b.widthOf(op.operandAt(0))) {
      throw new Unsupported("the target has no integers of this width");
    }
    Value pair =
        b.op(
            name,
            SpirvStructType.get(op.context(), List.of(lhs.type(), lhs.type())),
            lhs,
            b.in(op.operandAt(1)));
    return List.of(b.member(pair, 0), b.member(pair, 1));
  }

  private static List<Value> addWithCarry(Operation op, SpirvBuilder b) {
    List<Value> pair = halves(op, b, "IAddCarry");
    return List.of(pair.get(0), b.test("IEqual", pair.get(1), b.constant(pair.get(1).type(), 1)));
  }

  /** Before SPIR-V 1.4, vectors are chosen by a vector. */
  private static Value select(SelectOp op, SpirvBuilder b) {
    Value condition = b.in(op.operandAt(0));
    Type type = b.resultType(op);
    if (type instanceof SpirvArrayType) {
      throw new Unsupported("it cannot choose between arrays");
    }
    if (type instanceof VectorType && !(condition.type() instanceof VectorType)) {
      condition = b.broadcast(type.withElementType(condition.type()), condition);
    }
    return b.select(condition, b.in(op.operandAt(1)), b.in(op.operandAt(2)));
  }

  private static Value compareIntegers(CmpIOp op, SpirvBuilder b) {
    String predicate = op.predicate().name();
    String name = Integers.comparison(predicate);
    boolean signed = predicate.charAt(0) != 'U';
    if (!Operands.isBool(op.lhs())) {
      return b.test(
          name,
          Operands.integer(Operands.extend(b, op.lhs(), signed)),
          Operands.extend(b, op.rhs(), signed));
    }
    Value lhs = b.in(op.lhs());
    Value rhs = b.in(op.rhs());
    if (predicate.length() == 2) {
      return b.same("Logical" + Integers.relation(predicate), lhs, rhs);
    }
    Type wide = lhs.type().withElementType(op.context().i32());
    return signed
        ? b.test(name, Integers.ofSignedBool(b, lhs, wide), Integers.ofSignedBool(b, rhs, wide))
        : b.test(name, Integers.ofBool(b, lhs, wide), Integers.ofBool(b, rhs, wide));
  }

  private static Value compareFloats(CmpFOp op, SpirvBuilder b) {
    Value[] pair = Operands.reals(op, b);
    String name = op.predicate().name();
    return switch (op.predicate()) {
      case TRUE, FALSE ->
          b.constant(b.resultType(op), op.predicate() == CmpFPredicate.TRUE ? 1 : 0);
      case ORD, UNO -> ordering(op, b, pair, op.predicate() == CmpFPredicate.ORD);
      default ->
          b.test(
              (name.charAt(0) == 'O' ? "FOrd" : "FUnord") + Integers.relation(name.substring(1)),
              pair);
    };
  }

  private static Value ordering(CmpFOp op, SpirvBuilder b, Value[] pair, boolean ordered) {
    if (b.types().isKernel()) {
      return b.test(ordered ? "Ordered" : "Unordered", pair);
    }
    if (op.fastmath().contains(FastMath.NNAN)) {
      return b.constant(b.resultType(op), ordered ? 1 : 0);
    }
    Value either = b.same("LogicalOr", b.test("IsNan", pair[0]), b.test("IsNan", pair[1]));
    return ordered ? b.same("LogicalNot", either) : either;
  }
}
