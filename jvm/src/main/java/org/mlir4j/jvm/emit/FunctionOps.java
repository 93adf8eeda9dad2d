package org.mlir4j.jvm.emit;

import java.util.List;
import org.mlir4j.dialects.func.CallIndirectOp;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Routine;

/** Functions and calls. */
final class FunctionOps {
  private FunctionOps() {}

  static void addTo(OpTable table) {
    table.silent("builtin.module func.func func.return");
    table.on(
        CallOp.class,
        (emitter, op) ->
            emitter.defineAll(
                op.allResults(),
                callee(emitter, op)
                    .call(emitter.code(), emitter.withStack(emitter.parts(op.allOperands())))));
    table.on(CallIndirectOp.class, FunctionOps::callIndirect);
  }

  static Routine callee(Emitter emitter, CallOp call) {
    return emitter
        .compilation()
        .routine((FuncOp) emitter.compilation().resolve(call, call.callee()));
  }

  private static void callIndirect(Emitter emitter, CallIndirectOp op) {
    FunctionType type = (FunctionType) op.operandAt(0).type();
    List<Expr> parts = emitter.parts(op.allOperands());
    emitter.defineAll(
        op.allResults(),
        emitter
            .compilation()
            .convention(type, type)
            .callHandle(
                emitter.code(),
                parts.getFirst(),
                emitter.withStack(parts.subList(1, parts.size()))));
  }
}
