package org.mlir4j.gpu.spirv.conversion;

import java.util.List;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.FloatType;

/** Lowers the casts of arith. */
final class CastPatterns {
  private CastPatterns() {}

  static void addTo(SpirvConversion to) {
    to.add("arith.extsi", CastPatterns::extendSigned)
        .add("arith.extui", (op, b) -> resize(op, b, false))
        .add("arith.trunci", CastPatterns::truncate)
        .add("arith.index_cast", (op, b) -> resize(op, b, true))
        .add("arith.index_castui", (op, b) -> resize(op, b, false))
        .add("arith.sitofp", (op, b) -> toFloat(op, b, true))
        .add("arith.uitofp", (op, b) -> toFloat(op, b, false))
        .add("arith.fptosi", (op, b) -> toInteger(op, b, "ConvertFToS"))
        .add("arith.fptoui", (op, b) -> toInteger(op, b, "ConvertFToU"))
        .add("arith.extf", CastPatterns::convertFloat)
        .add("arith.truncf", CastPatterns::convertFloat)
        .add("arith.bitcast", CastPatterns::bitcast);
  }

  /** An integer at the width of the op's result. */
  static Value resize(Operation op, SpirvBuilder b, boolean signed) {
    Value source = op.operandAt(0);
    Type type = b.resultType(op);
    if (Operands.isBool(source)) {
      return signed
          ? Integers.ofSignedBool(b, b.in(source), type)
          : Integers.ofBool(b, b.in(source), type);
    }
    if (Operands.isBool(op.resultAt(0))) {
      return lowestBit(b, b.in(source));
    }
    return b.resize(Operands.integer(Operands.extend(b, source, signed)), type, signed);
  }

  private static Value extendSigned(Operation op, SpirvBuilder b) {
    Value source = op.operandAt(0);
    return Operands.isBool(source)
        ? resize(op, b, true)
        : b.resize(
            b.signExtend(Operands.integer(b.in(source)), b.widthOf(source)),
            b.resultType(op),
            true);
  }

  static Value lowestBit(SpirvBuilder b, Value value) {
    Value one = b.constant(Operands.integer(value).type(), 1);
    return b.test("IEqual", b.same("BitwiseAnd", value, one), one);
  }

  private static Value truncate(Operation op, SpirvBuilder b) {
    Value source = Operands.integer(b.in(op.operandAt(0)));
    Type type = b.resultType(op);
    if (Operands.isBool(op.resultAt(0))) {
      return Integers.ofBool(b, lowestBit(b, source), type);
    }
    return source.type() == type
        ? b.mask(source, b.widthOf(op.resultAt(0)))
        : b.resize(source, type, true);
  }

  private static Type floatResult(Operation op, SpirvBuilder b) {
    Type type = b.resultType(op);
    if (!(type.elementOrSelf() instanceof FloatType)) {
      throw new Unsupported("the target cannot compute with " + op.resultAt(0).type());
    }
    return type;
  }

  private static Value toFloat(Operation op, SpirvBuilder b, boolean signed) {
    Type type = floatResult(op, b);
    return Operands.isBool(op.operandAt(0))
        ? resize(op, b, signed)
        : b.op(
            signed ? "ConvertSToF" : "ConvertUToF",
            type,
            Operands.extend(b, op.operandAt(0), signed));
  }

  private static Value toInteger(Operation op, SpirvBuilder b, String name) {
    Value source = Operands.reals(op, b)[0];
    return Operands.isBool(op.resultAt(0))
        ? lowestBit(b, b.op(name, source.type().withElementType(op.context().i32()), source))
        : b.op(name, b.resultType(op), source);
  }

  private static Value convertFloat(Operation op, SpirvBuilder b) {
    Value source = Operands.reals(op, b)[0];
    Type type = floatResult(op, b);
    if (source.type() == type) {
      return source;
    }
    OpState state = b.start("FConvert").addOperand(source).addResult(type);
    if (op.attribute("roundingmode") instanceof IntegerAttr mode) {
      List<String> modes = List.of("RTE", "RTN", "RTP", "RTZ");
      if (mode.longValue() >= modes.size()) {
        throw new Unsupported("SPIR-V cannot round halves away from zero");
      }
      state.setAttribute(
          "fp_rounding_mode",
          op.context()
              .parseAttribute(
                  "#spirv.fp_rounding_mode<" + modes.get((int) mode.longValue()) + ">"));
    }
    return b.value(state);
  }

  /** A type that is held in a wider one does not have its own bits. */
  static Value bitcast(Operation op, SpirvBuilder b) {
    Value source = b.in(op.operandAt(0));
    Type type = b.resultType(op);
    if (source.type() == type) {
      return source;
    }
    if (SpirvType.sizeInBytes(source.type()) < 0
        || type instanceof SpirvType
        || type.elementOrSelf().bitWidth() != b.widthOf(op.resultAt(0))
        || source.type().elementOrSelf().bitWidth() != b.widthOf(op.operandAt(0))
        || SpirvType.sizeInBytes(type) != SpirvType.sizeInBytes(source.type())) {
      throw new Unsupported("the target does not hold these types in their own bits");
    }
    return b.op("Bitcast", type, source);
  }
}
