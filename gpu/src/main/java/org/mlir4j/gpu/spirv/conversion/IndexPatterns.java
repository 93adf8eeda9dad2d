package org.mlir4j.gpu.spirv.conversion;

import java.util.Map;
import org.mlir4j.dialects.index.CmpOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/** Lowers index ops. */
final class IndexPatterns {
  private IndexPatterns() {}

  static void addTo(SpirvConversion to) {
    Map.ofEntries(
            Map.entry("add", "IAdd"),
            Map.entry("sub", "ISub"),
            Map.entry("mul", "IMul"),
            Map.entry("divs", "SDiv"),
            Map.entry("divu", "UDiv"),
            Map.entry("rems", "SRem"),
            Map.entry("remu", "UMod"),
            Map.entry("shl", "ShiftLeftLogical"),
            Map.entry("shrs", "ShiftRightArithmetic"),
            Map.entry("shru", "ShiftRightLogical"),
            Map.entry("and", "BitwiseAnd"),
            Map.entry("or", "BitwiseOr"),
            Map.entry("xor", "BitwiseXor"))
        .forEach((from, name) ->
            to.add("index." + from, (op, b) -> b.same(name, lhs(op, b), rhs(op, b))));
    to.add("index.maxs", (op, b) -> b.extended("SMax", "s_max", lhs(op, b), rhs(op, b)))
        .add("index.maxu", (op, b) -> b.extended("UMax", "u_max", lhs(op, b), rhs(op, b)))
        .add("index.mins", (op, b) -> b.extended("SMin", "s_min", lhs(op, b), rhs(op, b)))
        .add("index.minu", (op, b) -> b.extended("UMin", "u_min", lhs(op, b), rhs(op, b)))
        .add("index.ceildivs", (op, b) -> Integers.ceilDivide(b, lhs(op, b), rhs(op, b)))
        .add("index.ceildivu", (op, b) -> Integers.ceilDivideUnsigned(b, lhs(op, b), rhs(op, b)))
        .add("index.floordivs", (op, b) -> Integers.floorDivide(b, lhs(op, b), rhs(op, b)))
        .add("index.casts", (op, b) -> CastPatterns.resize(op, b, true))
        .add("index.castu", (op, b) -> CastPatterns.resize(op, b, false))
        .add("index.constant", ConstantPatterns::lower)
        .add("index.bool.constant", ConstantPatterns::lower)
        .add(
            "index.sizeof",
            (op, b) -> b.constant(b.resultType(op), b.types().indexType().bitWidth()))
        .add(
            CmpOp.class,
            (op, b) -> b.test(Integers.comparison(op.pred().name()), lhs(op, b), rhs(op, b)));
  }

  private static Value lhs(Operation op, SpirvBuilder b) {
    return b.in(op.operandAt(0));
  }

  private static Value rhs(Operation op, SpirvBuilder b) {
    return b.in(op.operandAt(1));
  }
}
