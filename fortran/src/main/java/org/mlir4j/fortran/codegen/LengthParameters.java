package org.mlir4j.fortran.codegen;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.fortran.FieldIndexOp;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.type.LlvmFunctionType;

/**
 * The functions that the module must have for a derived type whose layout depends on length
 * parameters.
 */
final class LengthParameters {
  private LengthParameters() {}

  /** Calls one with the operands of an op. */
  static Value call(Emission code, Operation op, String name, Type result) {
    List<Value> arguments = code.rewriter().converted(op.allOperands());
    return Llvm.call(
            code.rewriter(),
            LlvmFunctionType.get(result, Value.typesOf(arguments), false),
            SymbolRefAttr.get(op.context(), name),
            arguments,
            CallingConvention.C)
        .resultAt(0);
  }

  /** The position of a component, or its offset if that is not constant. */
  static Value locate(Emission code, FieldIndexOp op) {
    if (op.position() < 0) {
      throw op.error("%s has no component '%s'", op.holder(), op.member());
    }
    RecordType type = (RecordType) op.holder();
    if (type.fieldTypes().stream().noneMatch(FirTypes::hasDynamicSize)) {
      return code.i32(op.position());
    }
    Value offset = call(code, op, type.name() + "P." + op.member() + ".offset", op.context().i32());
    requireNonNull(offset.definingOp())
        .setAttribute("field", IntegerAttr.get(op.context().i64(), op.position()));
    return offset;
  }
}
