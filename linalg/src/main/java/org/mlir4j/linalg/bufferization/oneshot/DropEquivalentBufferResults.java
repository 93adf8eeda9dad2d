package org.mlir4j.linalg.bufferization.oneshot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Removes the results of private functions that are always one of their memref arguments. */
@PassDef(value = "drop-equivalent-buffer-results", on = "builtin.module")
public record DropEquivalentBufferResults() implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    SymbolTables tables = new SymbolTables();
    Map<Operation, List<CallOp>> callers = new HashMap<>();
    module
        .findAll(CallOp.class)
        .forEach(call ->
            callers
                .computeIfAbsent(tables.resolve(call, call.callee()), _ -> new ArrayList<>())
                .add(call));
    Set<Operation> addressed =
        module.findAll(org.mlir4j.dialects.func.ConstantOp.class).stream()
            .map(address ->
                tables.resolve(address, (SymbolRefAttr) requireNonNull(address.constantValue())))
            .collect(Collectors.toSet());
    for (Operation op : module.regionAt(0).entry()) {
      if (op instanceof FuncOp function
          && !function.isDeclaration()
          && function.visibility() != Symbol.Visibility.PUBLIC
          && !addressed.contains(op)) {
        drop(function, callers.getOrDefault(function, List.of()));
      }
    }
  }

  private static void drop(FuncOp function, List<CallOp> calls) {
    List<ReturnOp> returns = function.returns();
    int[] arguments =
        IntStream.range(0, function.type().results().size())
            .map(i -> returnedArgument(function, returns, i))
            .toArray();
    BitSet dropped = new BitSet();
    IntStream.range(0, arguments.length).filter(i -> arguments[i] >= 0).forEach(dropped::set);
    if (dropped.isEmpty()) {
      return;
    }
    function.eraseResults(dropped);
    returns.forEach(exit -> exit.allOperands().erase(dropped));
    for (CallOp call : calls) {
      Rewriter rewriter = new Rewriter(call.context());
      rewriter.insertBefore(call).locateAt(call);
      Operation shorter =
          rewriter.insert(call.copyWith(call.allOperands(), function.type().results()));
      shorter.setAttribute("res_attrs", null);
      List<Value> results = new ArrayList<>();
      for (int i = 0, next = 0; i < arguments.length; i++) {
        results.add(
            arguments[i] < 0
                ? shorter.resultAt(next++)
                : MemRef.castTo(rewriter, call.resultAt(i).type(), call.operandAt(arguments[i])));
      }
      rewriter.replace(call, results);
    }
  }

  /** The argument that every return gives at a position, or -1. */
  private static int returnedArgument(FuncOp function, List<ReturnOp> returns, int position) {
    List<Value> given =
        returns.stream().map(exit -> uncast(exit.operandAt(position))).distinct().toList();
    return given.size() == 1 ? function.body().entry().arguments().indexOf(given.getFirst()) : -1;
  }

  private static Value uncast(Value buffer) {
    Value source = buffer;
    while (source.definingOp() instanceof CastOp cast) {
      source = cast.source();
    }
    return source;
  }
}
