package org.mlir4j.gpu.ptx;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.llvm.CallOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.VoidType;

/** Calls functions of the module, of the driver and of the device library. */
record Calls(Frame frame) {
  /** The functions that the driver supplies. */
  private static final Set<String> SYSTEM = Set.of("vprintf", "malloc", "free", "__assertfail");

  List<Register> write(CallOp op) {
    SymbolRefAttr name = op.callee();
    if (name == null
        || !(frame.module.lookUp(name) instanceof LLVMFuncOp callee)
        || new Signature(frame.module, callee).isKernel()) {
      throw op.error("in PTX a call must name a function that is no kernel");
    }
    if (!callee.body().isEmpty() || SYSTEM.contains(callee.name())) {
      return call(callee, op.calleeOperands().stream().map(frame::all).toList());
    }
    List<Register> result = frame.module.library.call(frame, callee.name(), op);
    if (result == null) {
      throw op.error("@%s has no body, and is not in the device library", callee.name());
    }
    return result;
  }

  List<Register> call(LLVMFuncOp callee, List<List<Register>> arguments) {
    Signature signature = new Signature(frame.module, callee);
    if (callee.type().isVariadic()) {
      throw MlirException.of("in PTX no function is variadic");
    }
    Code code = frame.code;
    DataLayout layout = frame.module.layout;
    Memory memory = new Memory(frame);
    StringJoiner names = new StringJoiner(", ", "(", ")");
    code.line("{");
    for (int i = 0; i < arguments.size(); i++) {
      Type type = signature.passed(i);
      String name = "$A" + i;
      names.add(name);
      code.emit(signature.declaration(name, type));
      memory.store(
          Place.parameter(name),
          type,
          layout.alignment(type),
          signature.byValue(i) == null
              ? arguments.get(i)
              : memory.load(
                  Place.of(frame, callee.type().parameters().get(i), arguments.get(i).getFirst()),
                  type,
                  1));
    }
    Type returned = callee.type().returnType();
    List<Register> result = List.of();
    if (returned instanceof VoidType) {
      code.emit("call", frame.module.callee(callee), names);
    } else {
      code.emit(signature.declaration("$B", returned));
      code.emit("call", "($B)", frame.module.callee(callee), names);
      result = memory.load(Place.parameter("$B"), returned, layout.alignment(returned));
    }
    code.line("}");
    return result;
  }
}
