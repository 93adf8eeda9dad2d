package org.mlir4j.jvm.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.func.CallIndirectOp;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.vector.PrintOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.llvm.LlvmCall;

/** Which code may print, and so must keep its order. */
public final class Printers {
  private final Set<Operation> printing = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Marks each op that prints, calls a function that may, or holds such an op. */
  public Printers(ModuleOp module, SymbolTables symbols) {
    IdentityHashMap<Operation, List<Operation>> calls = new IdentityHashMap<>();
    Deque<Operation> found = new ArrayDeque<>();
    module.walk(op -> {
      if (op instanceof CallOp call) {
        calls
            .computeIfAbsent(
                requireNonNull(symbols.resolve(call, call.callee())), _ -> new ArrayList<>())
            .add(call);
      } else if (op instanceof PrintOp
          || op instanceof CallIndirectOp
          || op.has(LlvmCall.class)
          || (op instanceof FuncOp function && function.functionBody().isEmpty())) {
        found.add(op);
      }
    });
    while (!found.isEmpty()) {
      for (Operation op = found.remove(); op != null && printing.add(op); op = op.parentOp()) {
        found.addAll(calls.getOrDefault(op, List.of()));
      }
    }
  }

  public boolean mayPrint(Operation op) {
    return printing.contains(op);
  }
}
