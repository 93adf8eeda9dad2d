package com.example.toy;

import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Gives each Toy op the shape that follows from the shapes of its function's arguments. */
@PassDef(value = "toy-infer-shapes", on = "func.func")
public record InferShapes() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    FuncOp function = (FuncOp) op;
    for (ArrayOp each : function.findAll(ArrayOp.class)) {
      if (!each.operandsHaveShapes()) {
        throw each.error("the shapes of its operands are not known");
      }
      each.result().setType(Toy.shaped(op.context(), each.inferShape()));
    }
    for (ReturnOp exit : function.findAll(ReturnOp.class)) {
      function.setSignature(function.signature().withResults(Value.typesOf(exit.allOperands())));
    }
  }
}
