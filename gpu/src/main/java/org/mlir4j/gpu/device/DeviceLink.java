package org.mlir4j.gpu.device;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.cf.AssertOp;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.PrintfOp;
import org.mlir4j.gpu.kernel.KernelPreparation;
import org.mlir4j.gpu.kernel.Kernels;
import org.mlir4j.gpu.kernel.Target;
import org.mlir4j.gpu.launch.Launches;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.Builtin;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.jvm.Accelerator;
import org.mlir4j.linalg.schedule.Machine;
import org.mlir4j.runtime.Buffer;

/**
 * One program on a device: it moves the kernels there, and serves the calls that the host code
 * makes in their place.
 */
final class DeviceLink implements Accelerator.Link {
  private final Device device;
  private final OutputStream output;
  private final Map<String, MethodHandle> imports = new ConcurrentHashMap<>();

  @SuppressWarnings("ThreadLocalUsage") // Each program has its own.
  private final ThreadLocal<Mirrors> mirrors;

  DeviceLink(Device device, OutputStream output) {
    this.device = device;
    this.output = output;
    mirrors = ThreadLocal.withInitial(() -> new Mirrors(device));
  }

  @Override
  public void offload(ModuleOp module, @Nullable Machine machine) {
    Set<Operation> ownAllocations = Set.copyOf(module.findAll(AllocOp.class));
    KernelPreparation.run(module, machine != null, true);
    Hooks hooks = new Hooks(module, imports, this::notice, () -> device.run(Driver::await));
    Transfers.insert(module, hooks, ownAllocations);
    Target target = device.call(Driver::target);
    for (LaunchOp launch : module.findAll(LaunchOp.class)) {
      checkElements(launch, target);
      ModuleOp alone = Builtin.module(launch.location());
      GPUModuleOp holder =
          GPUModuleOp.build(Builder.atEnd(alone.body()).locateAt(launch), "kernels");
      try {
        Kernels.outline(
            launch,
            new SymbolTable(holder),
            target,
            (builder, kernel, arguments) -> call(hooks, builder, launch, kernel, arguments));
      } catch (MlirException e) {
        throw e.orAt(launch.location());
      }
    }
  }

  private static void checkElements(LaunchOp launch, Target target) {
    for (Value value : launch.body().capturedValues()) {
      if (value.type() instanceof MemRefType type
          && !Elements.lieAsOnHost(type.elementType(), target)) {
        throw launch
            .error(
                "it cannot pass a memref of %s to this device, which lays those out otherwise than the host",
                type.elementType())
            .note(value.location(), "the memref is from here");
      }
    }
  }

  private void call(
      Hooks hooks, Builder builder, LaunchOp launch, GPUFuncOp function, List<Value> arguments) {
    DeviceKernel kernel = new DeviceKernel(device, function);
    boolean prints = !function.findAll(PrintfOp.class).isEmpty();
    boolean mayFail = !function.findAll(AssertOp.class).isEmpty();
    Value shared = Launches.sharedBytes(builder, launch);
    hooks.call(
        builder,
        kernel,
        Stream.of(
                launch.gridSize().values(), launch.blockSize().values(), List.of(shared), arguments)
            .flatMap(List::stream)
            .toList(),
        values -> {
          if (prints) {
            flushOutput();
          }
          kernel.launch(mirrors.get(), List.of(values));
          if (prints || mayFail) {
            device.run(Driver::await);
          }
        });
    // Only the buffer of packed numbers is new here.
    arguments.stream()
        .filter(argument -> argument.definingOp() instanceof AllocOp)
        .forEach(packed -> hooks.notice(builder, Hooks.Event.FREED, packed));
  }

  private void flushOutput() {
    try {
      output.flush();
    } catch (IOException e) {
      throw MlirException.of("cannot write the output: %s", e.getMessage());
    }
  }

  private void notice(Hooks.Event event, Buffer view) {
    Mirrors own = mirrors.get();
    switch (event) {
      case CREATED -> own.created(view);
      case CONSTANT -> own.constant(view);
      case FREED -> own.freed(view);
      case KERNEL_WRITES -> own.kernelWrites(view);
      case HOST_READS -> own.hostReads(view);
      case HOST_WRITES -> own.hostWrites(view);
    }
  }

  @Override
  public @Nullable MethodHandle imported(String function) {
    return imports.get(function);
  }

  @Override
  public void endCall() {
    try {
      mirrors.get().flush();
    } finally {
      device.run(Driver::await);
    }
  }
}
