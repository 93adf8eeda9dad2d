package org.mlir4j.gpu.launch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.LaunchFuncOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.LaunchingOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Turns every {@code gpu.launch_func} into a {@code gpu.launch}, and the dialect's other host ops
 * into plain ones.
 */
public final class Launches {
  private Launches() {}

  /** Afterwards the only gpu ops are launches without tokens, and what is inside them. */
  public static void normalize(Operation module) {
    List<GPUModuleOp> holders = module.findAll(GPUModuleOp.class);
    SymbolTables symbols = new SymbolTables();
    IdentityHashMap<LaunchFuncOp, GPUFuncOp> kernels = new IdentityHashMap<>();
    List<LaunchFuncOp> calls = module.findAll(LaunchFuncOp.class);
    calls.forEach(call -> kernels.put(call, kernelOf(call, symbols)));
    holders.forEach(holder -> moveOut(holder, symbols));
    calls.forEach(call -> inline(call, requireNonNull(kernels.get(call))));
    holders.forEach(Operation::erase);
    for (LaunchOp launch : module.findAll(LaunchOp.class)) {
      if (launch.clusterSize() != null) {
        throw launch.error("a launch in clusters cannot be run");
      }
      if (launch.ancestor(FuncOp.class) == null
          || requireNonNull(launch.parentOp()).ancestor(LaunchOp.class) != null) {
        throw launch.error("a launch can only be run from a func.func on the host");
      }
    }
    HostOps.lower(module);
  }

  /** The next op of a walk inside a root that does not enter launches, or null at its end. */
  public static @Nullable Operation nextOnHost(Operation op, Operation root) {
    return op instanceof LaunchOp ? Walk.nextSkippingInside(op, root) : Walk.next(op, root);
  }

  /** Builds the size of a launch's dynamic workgroup memory, as an index. */
  public static Value sharedBytes(Builder builder, LaunchOp launch) {
    Value bytes = launch.dynamicSharedMemorySize();
    return bytes == null
        ? Arith.constantIndex(builder, 0)
        : Arith.indexCast(builder, builder.context().index(), bytes);
  }

  /** Builds a launch with the sizes of another, which waits for nothing and has no body yet. */
  static LaunchOp sizedLike(Builder builder, LaunchingOp model, @Nullable Type token) {
    return Gpu.launch(
        builder,
        token,
        List.of(),
        index(builder, model.gridSizeX()),
        index(builder, model.gridSizeY()),
        index(builder, model.gridSizeZ()),
        index(builder, model.blockSizeX()),
        index(builder, model.blockSizeY()),
        index(builder, model.blockSizeZ()),
        null,
        null,
        null,
        model.dynamicSharedMemorySize(),
        null,
        null);
  }

  private static GPUFuncOp kernelOf(LaunchFuncOp call, SymbolTables symbols) {
    if (call.clusterSize() != null) {
      throw call.error("a launch in clusters cannot be run");
    }
    if (symbols.resolve(call, call.kernel()) instanceof GPUFuncOp kernel) {
      return kernel;
    }
    throw call.error(
        "only a gpu.func can be run, and %s is none: start from the program before its kernels were lowered",
        call.kernel());
  }

  /** Moves what kernels refer to beside their launches, under names that are free there. */
  private static void moveOut(GPUModuleOp holder, SymbolTables symbols) {
    SymbolTable inner = symbols.of(holder);
    SymbolTable outer = symbols.of(requireNonNull(holder.parentOp()));
    List<Operation> members =
        holder.body().ops().stream()
            .filter(op -> op.has(Symbol.class) && !(op instanceof GPUFuncOp))
            .toList();
    for (Operation member : members) {
      String name = member.as(Symbol.class).symbolName().value();
      String free = name;
      while (outer.lookUp(free) != null || (!free.equals(name) && inner.lookUp(free) != null)) {
        free += "_";
      }
      if (!free.equals(name)) {
        inner.rename(member, free);
      }
    }
    for (Operation member : members) {
      member.detach();
      member.as(Symbol.class).setVisibility(Symbol.Visibility.PRIVATE);
      outer.insert(member);
    }
  }

  private static void inline(LaunchFuncOp call, GPUFuncOp kernel) {
    Builder builder = Builder.before(call).locateAt(call);
    LaunchOp launch =
        sizedLike(builder, call, call.resultCount() == 0 ? null : call.resultAt(0).type());
    builder.addBlock(
        launch.body(),
        Collections.nCopies(launch.firstAttribution(), builder.context().index()),
        _ -> {
          List<Value> arguments = new ArrayList<>(call.kernelOperands());
          kernel
              .workgroupAttributions()
              .forEach(buffer -> arguments.add(launch.addWorkgroupAttribution(buffer.type())));
          kernel
              .privateAttributions()
              .forEach(buffer -> arguments.add(launch.addPrivateAttribution(buffer.type())));
          var _ = Bodies.copy(builder, kernel.body(), arguments, List.of());
          Gpu.terminator(builder);
        });
    new Rewriter(call.context()).replace(call, launch);
  }

  private static Value index(Builder builder, Value size) {
    Long known = size.constantLong();
    return size.type() instanceof IndexType
        ? size
        : known != null
            ? Arith.constantIndex(builder, known)
            : Arith.indexCast(builder, builder.context().index(), size);
  }
}
