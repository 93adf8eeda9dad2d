package org.mlir4j.cli.query;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.Builtin;
import org.mlir4j.ir.type.FunctionType;

/** Copies ops into a function. It takes what they use, and returns what they leave unused. */
final class Extraction {
  private Extraction() {}

  /** The ops are in the order of the text. Terminators are left out. */
  static FuncOp function(Context context, String name, List<Operation> matched) {
    List<Operation> ops = new ArrayList<>();
    for (Operation op : matched) {
      if (!op.definition().isTerminator()
          && op.successorCount() == 0
          && (ops.isEmpty() || !ops.getLast().holds(op))) {
        ops.add(op);
      }
    }
    Set<Value> inputs = new LinkedHashSet<>();
    Set<Value> outputs = new LinkedHashSet<>();
    for (Operation op : ops) {
      inputs.addAll(Slice.inputs(op));
      outputs.addAll(op.allResults());
    }
    List<Value> arguments = inputs.stream().filter(value -> !outputs.contains(value)).toList();
    outputs.removeAll(inputs);
    List<Value> results = List.copyOf(outputs);

    Builder builder = Builder.atEnd(Builtin.module(context.unknownLocation()).body());
    FuncOp function =
        Func.func(
            builder,
            name,
            FunctionType.get(context, Value.typesOf(arguments), Value.typesOf(results)));
    Block entry = function.functionBody().addBlock();
    Cloner cloner = new Cloner();
    arguments.forEach(
        value -> cloner.map(value, entry.addArgument(value.type(), value.location())));
    builder.insertAtEnd(entry);
    ops.forEach(op -> builder.clone(op, cloner));
    Func.returnOp(builder, cloner.get(results));
    function.detach();
    return function;
  }
}
