/** Functions and calls. */
final class FunctionOps {
  private FunctionOps() {}

  static void addTo(OpTable table) {
    table.silent("builtin.module func.func func.return");
    table.on(CallOp.class, (emitter, op) -> emitter.defineAll(op.allResults(), callee(emitter, op).call(emitter.code(), emitter.parts(op.allOperands()))));
    table.on(CallIndirectOp.class, FunctionOps::callIndirect);
  }

  static Routine callee(Emitter emitter, CallOp call) { return emitter.compilation().routine((FuncOp) emitter.compilation().resolve(call, call.callee())); }

  private static void callIndirect(Emitter emitter, CallIndirectOp op) {
    FunctionType type = (FunctionType) op.operandAt(0).type();
    List<Expr> parts = emitter.parts(op.allOperands());
    emitter.defineAll(op.allResults(), emitter.compilation().convention(type, type).callHandle(emitter.code(), parts.getFirst(), parts.subList(1, parts.size())));
  }
}
