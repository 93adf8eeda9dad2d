package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.cf.CondBranchOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.linalg.bufferization.DeallocOp;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Ends each block with a bufferization.dealloc of the buffers that it owns and does not pass on.
 */
@PassDef("ownership-based-buffer-deallocation")
public record OwnershipDeallocation(
    @Option("Let a private function tell its callers whether they own its results")
        boolean privateFunctionDynamicOwnership)
    implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    SymbolTables tables = new SymbolTables();
    Set<Operation> reportingCalls = new HashSet<>();
    root.walk(op -> {
      SymbolRefAttr name =
          privateFunctionDynamicOwnership && op.has(Call.class)
              ? op.as(Call.class).calledSymbol()
              : null;
      if (name != null
          && tables.resolve(op, name) instanceof FuncOp callee
          && reportsOwnership(callee)) {
        reportingCalls.add(op);
      }
    });
    List<Operation> functions = new ArrayList<>();
    root.walk(op -> {
      if (op instanceof FuncOp function && !function.isDeclaration()) {
        functions.add(function);
      }
    });
    context.forEach(functions, function -> function.regionAt(0).walk(OwnershipDeallocation::check));
    context.forEach(functions, function -> deallocate((FuncOp) function, reportingCalls));
  }

  private void deallocate(FuncOp function, Set<Operation> reportingCalls) {
    boolean reports = reportsOwnership(function);
    Context context = function.context();
    for (Type result : reports ? function.type().results() : List.<Type>of()) {
      if (result instanceof BaseMemRefType) {
        function.insertResult(
            function.type().results().size(), context.i1(), context.emptyDictionary());
      }
    }
    new BlockOwnership.Run(new LiveBuffers(function), reportingCalls, reports).inside(function);
  }

  private boolean reportsOwnership(FuncOp function) {
    return privateFunctionDynamicOwnership
        && function.visibility() == Symbol.Visibility.PRIVATE
        && !function.isDeclaration();
  }

  private static void check(Operation op) {
    boolean buffers =
        !Passage.buffers(op.allOperands()).isEmpty() || !Passage.buffers(op.allResults()).isEmpty();
    if (op.has(Call.class) || op.has(FunctionLike.class)) {
      return;
    }
    if (Effects.has(op, Effect.FREE) && op.attribute(Bufferization.MANUAL_DEALLOCATION) == null) {
      throw op.error(
          "it frees memory; mark it and the allocation with '%s'",
          Bufferization.MANUAL_DEALLOCATION);
    }
    if (op instanceof DeallocOp) {
      throw op.error("the deallocations of this function are already there");
    }
    if (buffers && Effects.own(op) == null && !op.definition().mayBeTerminator()) {
      throw op.error("what it does to its buffers is not known");
    }
    boolean passes =
        op.allRegions().stream()
            .anyMatch(region ->
                !region.isEmpty()
                    && (!Passage.buffers(region.entry().arguments()).isEmpty()
                        || !Passage.buffers(op.allResults()).isEmpty()));
    if (passes && !Passage.isStructured(op)) {
      throw op.error("how it passes buffers between its regions is not known");
    }
    if (op.successorCount() > 0
        && !(op instanceof CondBranchOp || (op.has(Branch.class) && op.successorCount() == 1))) {
      throw op.error("ownership can only follow a branch with one successor, or cf.cond_br");
    }
  }
}
