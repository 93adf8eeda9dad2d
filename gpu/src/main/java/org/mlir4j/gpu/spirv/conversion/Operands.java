package org.mlir4j.gpu.spirv.conversion;

import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FloatType;

/** Gives rules their converted operands, or ends them if those are of the wrong kind. */
final class Operands {

  private Operands() {}

  static boolean isBool(Value value) {
    return value.type().elementOrSelf().isSignlessInteger(1);
  }

  /** The converted operands, which must be floats, or vectors of them, both before and after. */
  static Value[] reals(Operation op, SpirvBuilder b) {
    Value[] operands = new Value[op.operandCount()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = b.in(op.operandAt(i));
      if (!(operands[i].type().elementOrSelf() instanceof FloatType)) {
        throw new Unsupported("the target cannot compute with " + op.operandAt(i).type());
      }
    }
    return operands;
  }

  /** Throws unless the converted value is an integer or a vector of them. */
  static Value integer(Value value) {
    if (!SpirvType.isInteger(value.type().elementOrSelf())) {
      throw new Unsupported("the target cannot do this with " + value.type());
    }
    return value;
  }

  static Value extend(SpirvBuilder b, Value value, boolean signed) {
    return signed ? b.signed(value) : b.unsigned(value);
  }
}
