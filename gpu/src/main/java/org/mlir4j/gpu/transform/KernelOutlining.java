package org.mlir4j.gpu.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.dlti.DataLayoutSpecAttr;
import org.mlir4j.dialects.dlti.Dlti;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.LaunchFuncOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.TerminatorOp;
import org.mlir4j.gpu.launch.Bodies;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.symbol.SymbolUses;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Moves the body of each gpu.launch into a kernel of its own module. */
@PassDef(value = "gpu-kernel-outlining", on = "builtin.module")
public record KernelOutlining(
    @Option("The data layout of the new modules, as a #dlti.dl_spec") String dataLayoutStr)
    implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    Attribute layout = dataLayoutStr.isEmpty() ? null : op.context().parseAttribute(dataLayoutStr);
    if (layout != null && !(layout instanceof DataLayoutSpecAttr)) {
      throw op.error("the data layout must be a #dlti.dl_spec, not %s", layout);
    }
    outlineAll((ModuleOp) op, (DataLayoutSpecAttr) layout);
  }

  /**
   * Outlines each launch in the module's functions, and gives the launches that take their place.
   */
  public static List<LaunchFuncOp> outlineAll(
      ModuleOp module, @Nullable DataLayoutSpecAttr layout) {
    SymbolTables tables = new SymbolTables();
    List<LaunchFuncOp> launches = new ArrayList<>();
    for (Operation member : module.body().ops()) {
      Operation next = member.nextOp();
      List<LaunchOp> found = new ArrayList<>();
      if (Symbol.of(member) != null) {
        member.walkPostOrder(op -> {
          if (op instanceof LaunchOp launch) {
            found.add(launch);
          }
        });
      }
      for (LaunchOp launch : found) {
        if (SymbolTable.nearestScope(launch) == module) {
          launches.add(
              outline(
                  launch,
                  Builder.atEnd(module.body()).insertAt(module.body(), next),
                  layout,
                  tables));
        }
      }
      if (member instanceof ModuleOp nested) {
        launches.addAll(outlineAll(nested, layout));
      }
    }
    if (!launches.isEmpty()) {
      module.setAttribute(Gpu.CONTAINER_MODULE, UnitAttr.get(module.context()));
    }
    return launches;
  }

  private static LaunchFuncOp outline(
      LaunchOp launch, Builder top, @Nullable DataLayoutSpecAttr layout, SymbolTables tables) {
    SymbolTable host = tables.of(requireNonNull(top.insertionBlock().parentOp()));
    SymbolRefAttr function = launch.function();
    SymbolRefAttr named = launch.module();
    String name =
        function != null
            ? function.leaf().value()
            : requireNonNull(launch.ancestorWith(Symbol.class))
                    .as(Symbol.class)
                    .symbolName()
                    .value()
                + "_kernel";
    top.locateAt(launch);
    GPUModuleOp module =
        named != null && host.lookUp(named.leaf()) instanceof GPUModuleOp known
            ? known
            : newModule(top, named != null ? named.leaf().value() : name, host);
    if (layout != null) {
      module.setAttribute(Dlti.DATA_LAYOUT, layout);
    }
    SymbolTable device = tables.of(module);
    List<Value> captured = List.copyOf(launch.body().capturedValues());
    GPUFuncOp kernel =
        toKernel(Builder.atEnd(module.body()).locateAt(launch), launch, name, captured);
    kernel.detach();
    device.insert(kernel);
    copySymbols(kernel, host, device);
    LaunchFuncOp call =
        LaunchFuncOp.buildLike(Builder.before(launch).locateAt(launch), launch, kernel, captured);
    new Rewriter(launch.context()).replace(launch, call);
    return call;
  }

  private static GPUModuleOp newModule(Builder top, String name, SymbolTable host) {
    GPUModuleOp module = GPUModuleOp.build(top, name);
    host.insert(module);
    return module;
  }

  /** Moves the launch's body into a new kernel that takes the captured values. */
  private static GPUFuncOp toKernel(
      Builder builder, LaunchOp launch, String name, List<Value> captured) {
    Cloner inside = new Cloner();
    GPUFuncOp kernel =
        GPUFuncOp.kernel(
            builder,
            name,
            Value.typesOf(captured),
            function -> {
              inside.map(captured, function.parameters());
              inside.map(
                  launch.body().entry().arguments().subList(0, launch.firstAttribution()),
                  Bodies.idsAndSizes(builder, launch));
              launch
                  .workgroupAttributions()
                  .forEach(buffer ->
                      inside.map(buffer, function.addWorkgroupAttribution(buffer.type())));
              launch
                  .privateAttributions()
                  .forEach(
                      buffer -> inside.map(buffer, function.addPrivateAttribution(buffer.type())));
            });
    kernel.setKnownBlockSize(launch.blockSize().known());
    kernel.setKnownGridSize(launch.gridSize().known());
    Block entry = kernel.body().entry();
    entry.terminator().erase();
    Bodies.rebind(launch.body(), inside);
    Block first = launch.body().entry();
    first.ops().forEach(op -> op.moveToEnd(entry));
    first.erase();
    kernel.body().takeBlocks(launch.body());
    for (Block block : kernel.body()) {
      if (block.lastOp() instanceof TerminatorOp exit) {
        Gpu.returnOp(Builder.before(exit).locateAt(exit), List.of());
        exit.erase();
      }
    }
    return kernel;
  }

  /** Copies in the functions and globals that the kernel names, and those that they name. */
  private static void copySymbols(GPUFuncOp kernel, SymbolTable host, SymbolTable device) {
    List<Operation> pending = new ArrayList<>(List.of(kernel));
    while (!pending.isEmpty()) {
      pending
          .removeLast()
          .walk(user ->
              SymbolUses.forEachIn(
                  user,
                  reference -> {
                    Operation original =
                        device.lookUp(reference.path().getFirst()) == null
                            ? host.lookUp(reference.path().getFirst())
                            : null;
                    if (original != null && !original.holds(device.scope())) {
                      Operation copy = original.deepCopy();
                      device.insert(copy);
                      pending.add(copy);
                    }
                  }));
    }
  }
}
