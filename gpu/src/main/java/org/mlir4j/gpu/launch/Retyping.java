package org.mlir4j.gpu.launch;

import java.util.function.UnaryOperator;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.type.FunctionType;

/** Changes types in place, where no op needs more than that. */
public final class Retyping {

  private Retyping() {}

  /** Changes the types of all values, functions and globals inside an op. */
  public static void run(Operation root, UnaryOperator<Type> change) {
    root.walk(op -> {
      op.allResults().forEach(value -> value.setType(change.apply(value.type())));
      op.allRegions()
          .forEach(region ->
              region.forEach(block ->
                  block.arguments().forEach(value -> value.setType(change.apply(value.type())))));
      if (op instanceof FuncOp function) {
        function.setSignature(
            FunctionType.get(
                op.context(),
                function.type().inputs().stream().map(change).toList(),
                function.type().results().stream().map(change).toList()));
      } else if (op instanceof org.mlir4j.dialects.memref.GlobalOp global) {
        op.setAttribute("type", TypeAttr.get(change.apply(global.type())));
      }
    });
  }
}
