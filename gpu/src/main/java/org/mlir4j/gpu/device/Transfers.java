package org.mlir4j.gpu.device;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.mlir4j.dialects.func.CallIndirectOp;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.AllocaOp;
import org.mlir4j.dialects.memref.DeallocOp;
import org.mlir4j.dialects.memref.ExtractAlignedPointerAsIndexOp;
import org.mlir4j.dialects.memref.GetGlobalOp;
import org.mlir4j.dialects.memref.ViewOp;
import org.mlir4j.gpu.AddressSpace;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.launch.Launches;
import org.mlir4j.gpu.launch.Views;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Effect;

/**
 * Tells the {@link Mirrors} of all that a program does to memory which kernels may use. The notice
 * of a host's access stands outside the loops around it, as far out as nothing launches.
 */
final class Transfers {
  private final Hooks hooks;
  private final SymbolTables symbols = new SymbolTables();

  /** The ops that launch a kernel, call a function that may, or hold such an op. */
  private final Set<Operation> launching = Collections.newSetFromMap(new IdentityHashMap<>());

  private final Set<Type> elements = new HashSet<>();
  private boolean anyElements;

  private record Place(Block block, int launchesBefore, Value memref) {}

  private final Map<Place, Operation> reads = new LinkedHashMap<>();
  private final Set<Place> writes = new HashSet<>();

  private Transfers(Hooks hooks) {
    this.hooks = hooks;
  }

  /** The program's own allocations are those that lowering did not add. */
  static void insert(ModuleOp module, Hooks hooks, Set<Operation> ownAllocations) {
    Transfers transfers = new Transfers(hooks);
    transfers.findLaunching(module);
    if (!transfers.launching.isEmpty()) {
      transfers.insert(module, ownAllocations);
    }
  }

  private void findLaunching(ModuleOp module) {
    IdentityHashMap<Operation, List<Operation>> calls = new IdentityHashMap<>();
    Deque<Operation> found = new ArrayDeque<>();
    module.walk(op -> {
      if (op instanceof LaunchOp launch) {
        found.add(op);
        launch.body().capturedValues().forEach(value -> elements.add(value.type().elementOrSelf()));
      } else if (op instanceof CallOp call) {
        calls
            .computeIfAbsent(
                requireNonNull(symbols.resolve(call, call.callee())), _ -> new ArrayList<>())
            .add(op);
      }
      anyElements |= op instanceof ViewOp || op.opName().equals("vector.type_cast");
    });
    if (!found.isEmpty()) {
      found.addAll(module.findAll(CallIndirectOp.class));
    }
    while (!found.isEmpty()) {
      for (Operation op = found.remove(); op != null && launching.add(op); op = op.parentOp()) {
        found.addAll(calls.getOrDefault(op, List.of()));
      }
    }
  }

  private void insert(ModuleOp module, Set<Operation> ownAllocations) {
    int launches = 0;
    Builder builder = new Builder(module.context());
    for (Operation op : hostOps(module)) {
      builder.insertBefore(op).locateAt(op);
      if (op instanceof LaunchOp launch) {
        writtenBy(launch)
            .forEach(memref -> hooks.notice(builder, Hooks.Event.KERNEL_WRITES, memref));
      } else {
        host(builder, op, launches, ownAllocations.contains(op));
      }
      launches += launching.contains(op) ? 1 : 0;
    }
    reads.forEach((place, op) ->
        hooks.notice(
            Builder.before(op).locateAt(op),
            writes.contains(place) ? Hooks.Event.HOST_WRITES : Hooks.Event.HOST_READS,
            place.memref));
  }

  /** The ops inside a module, but for those inside its launches. */
  private static List<Operation> hostOps(ModuleOp module) {
    List<Operation> ops = new ArrayList<>();
    for (Operation op = Walk.next(module, module);
        op != null;
        op = Launches.nextOnHost(op, module)) {
      ops.add(op);
    }
    return ops;
  }

  private boolean matters(Value value) {
    return value.type() instanceof BaseMemRefType type
        && !(type.elementType() instanceof BaseMemRefType)
        && (anyElements || elements.contains(type.elementType()))
        && !(type instanceof MemRefType ranked && ranked.strided() == null);
  }

  private void host(Builder builder, Operation op, int launches, boolean own) {
    if (op instanceof AllocOp
        && !own
        && matters(op.resultAt(0))
        && mayReachKernel(op.resultAt(0))) {
      hooks.notice(builder.insertAfter(op), Hooks.Event.CREATED, op.resultAt(0));
    } else if (op instanceof GetGlobalOp get
        && matters(op.resultAt(0))
        && mayReachKernel(op.resultAt(0))
        && symbols.resolve(op, get.name()) instanceof org.mlir4j.dialects.memref.GlobalOp global
        && global.constant()) {
      hooks.notice(builder.insertAfter(op), Hooks.Event.CONSTANT, op.resultAt(0));
    } else if (op instanceof DeallocOp
        && matters(op.operandAt(0))
        && mayReachKernel(op.operandAt(0))) {
      hooks.notice(builder, Hooks.Event.FREED, op.operandAt(0));
    } else if (op instanceof CallOp call && !isExternal(call)) {
      return;
    } else if (!(op instanceof DeallocOp)) {
      if (op instanceof CallOp call && call.operandCount() == 0 && call.resultCount() > 0) {
        // It may be a clock.
        hooks.await(builder);
      }
      op.allOperands().stream()
          .filter(operand ->
              matters(operand) && touches(op, operand, _ -> true) && mayReachKernel(operand))
          .forEach(operand ->
              note(op, Views.root(operand), launches, touches(op, operand, Effect.WRITE::equals)));
    }
  }

  private boolean isExternal(CallOp call) {
    return symbols.resolve(call, call.callee()) instanceof FuncOp callee && callee.isDeclaration();
  }

  /** No kernel runs while a buffer is in the scope where it was made, if nothing there launches. */
  private boolean mayReachKernel(Value memref) {
    Operation source = Views.root(memref).definingOp();
    return !(source instanceof AllocOp || source instanceof AllocaOp)
        || launching.contains(source.parentOp());
  }

  private static boolean touches(Operation op, Value memref, Predicate<Effect> kind) {
    if (op.has(Terminator.class) || op.has(RegionBranch.class)) {
      return false;
    }
    List<EffectOn> effects = Effects.own(op);
    return effects == null
        || effects.stream()
            .anyMatch(effect ->
                (effect.value() == null || effect.value() == memref) && kind.test(effect.effect()));
  }

  private void note(Operation access, Value memref, int launches, boolean writing) {
    Operation anchor = access;
    while (anchor.parentBlock().parentRegion() != memref.parentBlock().parentRegion()
        && !launching.contains(anchor.parentOp())) {
      anchor = requireNonNull(anchor.parentOp());
    }
    Place place = new Place(anchor.parentBlock(), launches, memref);
    reads.putIfAbsent(place, anchor);
    if (writing) {
      writes.add(place);
    }
  }

  /** Where it is not clear which memref a write reaches, it counts for all of that element type. */
  private static List<Value> writtenBy(LaunchOp launch) {
    List<Value> given =
        launch.body().capturedValues().stream()
            .filter(value -> value.type() instanceof MemRefType type && type.strided() != null)
            .toList();
    Set<Value> written = new LinkedHashSet<>();
    launch
        .body()
        .walk(op ->
            op.allOperands().stream()
                .filter(operand ->
                    operand.type() instanceof BaseMemRefType
                        && (touches(op, operand, Effect.WRITE::equals)
                            || op instanceof ExtractAlignedPointerAsIndexOp
                            || op instanceof UnrealizedConversionCastOp))
                .forEach(operand -> {
                  Value root = Views.follow(operand, given::contains);
                  if (given.contains(root)) {
                    written.add(root);
                  } else if (!(root.definingOp() instanceof AllocaOp)
                      && AddressSpace.of(root.type()) != AddressSpace.WORKGROUP) {
                    written.addAll(given);
                  }
                }));
    return List.copyOf(written);
  }
}
