package org.mlir4j.gpu.launch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.DeallocOp;
import org.mlir4j.dialects.memref.GetGlobalOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.gpu.AddressSpace;
import org.mlir4j.gpu.BarrierOp;
import org.mlir4j.gpu.CollectiveOp;
import org.mlir4j.gpu.DynamicSharedMemoryOp;
import org.mlir4j.gpu.GridIndexOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.PrintfOp;
import org.mlir4j.gpu.RotateOp;
import org.mlir4j.gpu.ShuffleOp;
import org.mlir4j.gpu.SubgroupBroadcastOp;
import org.mlir4j.gpu.SubgroupIndexOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;

/** Makes the body of each launch stand by itself, with no calls and only plain buffers. */
public final class Flattening {
  /** A kernel that grows beyond either is taken to be recursive. */
  private static final int MOST_OPS = 1 << 19;

  private static final int DEEPEST_CALL = 256;

  private Flattening() {}

  /**
   * Inlines the functions that launches call, and makes their buffers plain: those of a block are
   * attributions, and those of a thread are allocas.
   *
   * @param all whether every function is inlined, and not only those with gpu ops
   */
  public static void run(Operation module, boolean all) {
    SymbolTables symbols = new SymbolTables();
    Set<Operation> onDevice = deviceFunctions(module, symbols);
    Set<Operation> inlined = new HashSet<>();
    module
        .findAll(LaunchOp.class)
        .forEach(launch ->
            flatten(
                launch,
                symbols,
                function -> {
                  inlined.add(function);
                  return all || onDevice.contains(function);
                }));
    onDevice.stream()
        .filter(function ->
            inlined.contains(function)
                || function.as(Symbol.class).visibility() == Symbol.Visibility.PRIVATE)
        .forEach(Operation::erase);
  }

  /**
   * The functions that have gpu ops outside a launch, or call one that has: only a kernel can call
   * them.
   */
  private static Set<Operation> deviceFunctions(Operation module, SymbolTables symbols) {
    IdentityHashMap<Operation, List<Operation>> callers = new IdentityHashMap<>();
    Deque<Operation> found = new ArrayDeque<>();
    for (Operation op = module; op != null; op = Launches.nextOnHost(op, module)) {
      FuncOp function =
          (op instanceof CallOp || needsKernel(op)) ? op.ancestor(FuncOp.class) : null;
      if (function != null && op instanceof CallOp call) {
        callers
            .computeIfAbsent(
                requireNonNull(symbols.resolve(call, call.callee())), _ -> new ArrayList<>())
            .add(function);
      } else if (function != null) {
        found.add(function);
      }
    }
    Set<Operation> all = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Operation function = found.poll(); function != null; function = found.poll()) {
      if (all.add(function)) {
        found.addAll(callers.getOrDefault(function, List.of()));
      }
    }
    return all;
  }

  private static void flatten(LaunchOp launch, SymbolTables symbols, Predicate<FuncOp> inlined) {
    for (int depth = 0; inlineCalls(launch, symbols, inlined); depth++) {
      if (depth == DEEPEST_CALL || launch.findAll(Operation.class).size() > MOST_OPS) {
        throw launch.error("the functions that it calls are recursive, or too many to inline");
      }
    }
    Block entry = launch.body().entry();
    Builder builder = new Builder(launch.context()).locateAt(launch).insertAtStart(entry);
    for (Value buffer : launch.privateAttributions()) {
      buffer.replaceUsesWith(MemRef.alloca(builder, MemRef.typeOf(buffer)));
      entry.eraseArgument(((BlockArgument) buffer).index());
    }
    Map<Attribute, Value> globals = new HashMap<>();
    for (Operation op : launch.findAll(Operation.class)) {
      if (op.isErased()
          || op.resultCount() != 1
          || !(op.resultAt(0).type() instanceof MemRefType type)) {
        continue;
      }
      Value buffer = op.resultAt(0);
      if (isShared(type)
          && type.hasStaticShape()
          && (op instanceof AllocOp || op instanceof GetGlobalOp)) {
        buffer.users().stream().filter(DeallocOp.class::isInstance).forEach(Operation::erase);
        buffer.replaceUsesWith(
            op instanceof GetGlobalOp global
                ? globals.computeIfAbsent(global.name(), _ -> launch.addWorkgroupAttribution(type))
                : launch.addWorkgroupAttribution(type));
        op.erase();
      } else if (op instanceof GetGlobalOp) {
        op.moveBefore(launch);
      }
    }
  }

  /** NVIDIA's number for it is in common use. */
  private static boolean isShared(MemRefType type) {
    return AddressSpace.of(type) == AddressSpace.WORKGROUP
        || (type.memorySpace() instanceof IntegerAttr number && number.longValue() == 3);
  }

  private static boolean inlineCalls(
      LaunchOp launch, SymbolTables symbols, Predicate<FuncOp> inlined) {
    boolean any = false;
    for (CallOp call : launch.findAll(CallOp.class)) {
      if (symbols.resolve(call, call.callee()) instanceof FuncOp callee
          && !callee.isDeclaration()
          && inlined.test(callee)) {
        if (callee == launch.ancestor(FuncOp.class)) {
          throw call.error("a kernel cannot call the function that launches it");
        }
        any =
            new Rewriter(call.context())
                .replace(
                    call,
                    Bodies.copy(
                        Builder.before(call).locateAt(call),
                        callee.functionBody(),
                        call.allOperands(),
                        call.resultTypes()));
      }
    }
    return any;
  }

  private static boolean needsKernel(Operation op) {
    return op instanceof GridIndexOp
        || op instanceof SubgroupIndexOp
        || op instanceof CollectiveOp
        || op instanceof BarrierOp
        || op instanceof ShuffleOp
        || op instanceof RotateOp
        || op instanceof SubgroupBroadcastOp
        || op instanceof PrintfOp
        || op instanceof DynamicSharedMemoryOp;
  }
}
