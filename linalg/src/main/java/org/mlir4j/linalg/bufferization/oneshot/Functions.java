package org.mlir4j.linalg.bufferization.oneshot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.ConstantOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.rewrite.analysis.Components;
import org.mlir4j.rewrite.pass.PassContext;

/**
 * One run over a module: each function after those it calls, and functions that do not depend on
 * each other side by side.
 */
final class Functions {
  final OneShotBufferize options;
  private final Operation module;
  private final List<Boundary> all = new ArrayList<>();
  private final Map<Operation, Boundary> boundaries = new HashMap<>();
  private final Map<Operation, Boundary> callees = new HashMap<>();

  Functions(Operation module, OneShotBufferize options) {
    this.module = module;
    this.options = options;
    SymbolTables tables = new SymbolTables();
    Map<CallOp, Operation> calls = new LinkedHashMap<>();
    module.walk(op -> {
      requireOrderedTensors(op);
      if (op instanceof FuncOp function) {
        all.add(new Boundary(function, options));
        boundaries.put(function, all.getLast());
      } else if (op instanceof CallOp call
          && options.bufferizeFunctionBoundaries()
          && Bufferization.touchesTensors(call)) {
        calls.put(call, requireNonNull(tables.resolve(call, call.callee())));
      } else if (op instanceof ConstantOp
          && options.bufferizeFunctionBoundaries()
          && op.resultAt(0).type() instanceof FunctionType type
          && Bufferization.hasTensors(type)) {
        throw op.error("a function on tensors cannot be bufferized if its address is taken");
      }
    });
    calls.forEach((call, callee) -> {
      Boundary target = requireNonNull(boundaries.get(callee));
      callees.put(call, target);
      FuncOp caller = call.ancestor(FuncOp.class);
      if (caller != null) {
        boundaryOf(caller).callees.add(target);
      }
    });
  }

  /** In a graph region, a use may stand before its definition, but a buffer must exist first. */
  private static void requireOrderedTensors(Operation op) {
    if (op.resultCount() == 0 || !op.isAttached() || op.parentRegion().hasDominance()) {
      return;
    }
    for (Value result : op.allResults()) {
      for (Operation user :
          result.type() instanceof TensorType ? result.users() : List.<Operation>of()) {
        if (user.parentBlock() == op.parentBlock() && !op.isBefore(user)) {
          throw user.error("it uses a tensor before that is defined, so it cannot be bufferized");
        }
      }
    }
  }

  /** The next op of a walk that does not enter other functions. */
  static @Nullable Operation next(Operation op, Operation root) {
    return op != root && op instanceof FuncOp
        ? Walk.nextSkippingInside(op, root)
        : Walk.next(op, root);
  }

  Boundary boundaryOf(Operation function) {
    return requireNonNull(boundaries.get(function));
  }

  Boundary calleeOf(Operation call) {
    return requireNonNull(callees.get(call));
  }

  void bufferize(PassContext context) {
    List<List<Boundary>> levels = levels();
    for (List<Boundary> level : levels) {
      List<Operation> leaders = new ArrayList<>();
      for (Boundary each : level) {
        if (each == each.cycle.getFirst()) {
          leaders.add(each.function);
        }
      }
      context.forEach(leaders, leader -> bufferize(boundaryOf(leader).cycle));
    }
    Constants constants = new Constants(options.bufferAlignment());
    levels.forEach(level -> level.forEach(each -> each.constants.forEach(constants::define)));
    if (!(module instanceof FuncOp)) {
      rewrite(analyze(module)).forEach(constants::define);
    }
  }

  /** Analyses each function, and what lies outside functions, and changes nothing. */
  void forEachFlow(Consumer<TensorFlow> action) {
    levels().forEach(level -> level.forEach(each -> action.accept(analyze(each.function))));
    action.accept(analyze(module));
  }

  /** The functions, in groups that call only earlier groups and within their own cycles. */
  private List<List<Boundary>> levels() {
    List<List<Boundary>> levels = new ArrayList<>();
    List<List<Boundary>> cycles =
        callees.isEmpty()
            ? all.stream().map(List::of).toList()
            : Components.of(all, each -> each.callees);
    for (List<Boundary> cycle : cycles) {
      int level = 0;
      for (Boundary each : cycle) {
        for (Boundary callee : each.callees) {
          level = Math.max(level, callee.level + 1);
        }
      }
      if (level == levels.size()) {
        levels.add(new ArrayList<>());
      }
      for (Boundary each : cycle) {
        levels.get(level).add(each);
        each.level = level;
        each.cycle = cycle;
      }
    }
    return levels;
  }

  private void bufferize(List<Boundary> cycle) {
    for (Boundary each : cycle) {
      each.constants = rewrite(analyze(each.function));
      if (options.allows(each.function) && !options.testAnalysisOnly()) {
        each.finish();
      }
    }
  }

  boolean isAnalyzed(Operation root) {
    return !options.copyBeforeWrite()
        && !(root instanceof FuncOp function
            && options.noAnalysisFuncFilter().contains(function.name()));
  }

  private TensorFlow analyze(Operation root) {
    TensorFlow flow = new TensorFlow(root, this);
    if (isAnalyzed(root)) {
      InPlaceAnalysis.run(flow);
    } else {
      InPlaceAnalysis.copyEveryWrite(flow);
    }
    if (root instanceof FuncOp && options.allows(root)) {
      boundaryOf(root).summarize(flow);
    }
    return flow;
  }

  private List<Constants.Request> rewrite(TensorFlow flow) {
    if (options.testAnalysisOnly()) {
      Copies.verify(flow);
      Annotations.decisions(flow);
      return List.of();
    }
    Copies copies = new Copies(flow);
    return new BufferRewriter(
            copies.insertAll() ? new TensorFlow(flow.root, this) : flow, copies.originals)
        .rewriteAll();
  }
}
