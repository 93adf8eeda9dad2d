package org.mlir4j.jvm.analysis;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.dialects.memref.CopyOp;
import org.mlir4j.dialects.memref.ExtractAlignedPointerAsIndexOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.BaseMemRefType;

/** Whether a function may change the memory of a memref that it is passed. */
public final class Writes {
  private Writes() {}

  /** Follows views and calls. A use that is anything else but a read counts as a write. */
  public static boolean mayReach(Value argument, SymbolTables symbols) {
    Set<Value> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Value> pending = new ArrayDeque<>(List.of(argument));
    for (Value value = pending.poll(); value != null; value = pending.poll()) {
      for (Use use : seen.add(value) ? value.uses() : List.<Use>of()) {
        Operation op = use.owner();
        if (op instanceof CallOp call
            && symbols.resolve(call, call.callee()) instanceof FuncOp callee
            && !callee.isDeclaration()) {
          pending.add(callee.functionBody().entry().argument(use.index()));
        } else if (!onlyReads(op, use.index())) {
          return true;
        }
        op.allResults().stream()
            .filter(result -> result.type() instanceof BaseMemRefType)
            .forEach(pending::add);
      }
    }
    return false;
  }

  private static boolean onlyReads(Operation op, int operand) {
    return op instanceof ReturnOp
        || (op instanceof CopyOp
            ? operand == 0
            : op.regionCount() == 0
                && !op.has(Terminator.class)
                && !(op instanceof ExtractAlignedPointerAsIndexOp)
                && Effects.onlyReads(op));
  }
}
