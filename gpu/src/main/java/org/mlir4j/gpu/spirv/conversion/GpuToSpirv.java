package org.mlir4j.gpu.spirv.conversion;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.memref.AllocaOp;
import org.mlir4j.gpu.AddressSpace;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.spirv.TargetEnvironment;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.TargetEnvAttr;
import org.mlir4j.gpu.spirv.op.SpirvModuleOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Builds a spirv.module for each gpu.module. */
@PassDef(value = "convert-gpu-to-spirv", on = "builtin.module")
public record GpuToSpirv(
    @Option(value = "Whether an index has 64 bits", name = "use-64bit-index") boolean use64BitIndex)
    implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    SpirvOptions options = SpirvOptions.withIndex(use64BitIndex);
    Map<@Nullable TargetEnvAttr, SpirvConversion> byTarget = new HashMap<>();
    Map<Operation, Job> jobs = new LinkedHashMap<>();
    for (GPUModuleOp module : root.findAll(GPUModuleOp.class)) {
      if (module.ancestor(GPUModuleOp.class) != null) {
        throw module.error("in SPIR-V, a module cannot stand inside another");
      }
      TargetEnvAttr listed = listedTarget(module);
      SpirvConversion conversion =
          byTarget.computeIfAbsent(
              listed != null ? listed : TargetEnvironment.lookUp(module),
              _ -> conversionFor(module, targetOf(module), options));
      jobs.put(
          module,
          new Job(module, emptyModule(module, conversion.types().target(), options), conversion));
    }
    try {
      context.forEach(List.copyOf(jobs.keySet()), module -> requireNonNull(jobs.get(module)).run());
    } catch (MlirException e) {
      jobs.values().forEach(job -> job.lowered.erase());
      throw e;
    }
    for (Job job : jobs.values()) {
      GPUModuleOp module = job.source;
      SpirvModuleOp lowered = job.lowered;
      if (job.conversion.types().target().isOpenCl()) {
        lowered.moveBefore(
            requireNonNull(module.body().isEmpty() ? module : module.body().firstOp()));
        module.findAll(GPUFuncOp.class).forEach(GpuToSpirv::leaveSignature);
      }
    }
  }

  /** Fills a spirv.module from a gpu.module, and changes nothing outside it. */
  private record Job(GPUModuleOp source, SpirvModuleOp lowered, SpirvConversion conversion) {
    void run() {
      new Cloner().cloneInto(source.bodyRegion(), lowered.region(), null);
      lowered.walk(GpuToSpirv::nameLocalSpaces);
      new MapStorageClasses(
              conversion.types().target().isOpenCl()
                  ? MapStorageClasses.Client.OPENCL
                  : MapStorageClasses.Client.VULKAN)
          .map(lowered);
      conversion.conversion().full(lowered);
    }
  }

  /**
   * The first SPIR-V target among the module's, or else the one that it or an op around it names,
   * or else the default.
   */
  public static TargetEnvironment targetOf(GPUModuleOp module) {
    TargetEnvAttr listed = listedTarget(module);
    return listed != null
        ? new TargetEnvironment(listed)
        : TargetEnvironment.lookUpOrDefault(module);
  }

  private static @Nullable TargetEnvAttr listedTarget(GPUModuleOp module) {
    return Objects.requireNonNullElse(module.targets(), List.<Attribute>of()).stream()
        .filter(TargetEnvAttr.class::isInstance)
        .map(TargetEnvAttr.class::cast)
        .findFirst()
        .orElse(null);
  }

  /**
   * Builds the {@code spirv.module} for a module, before it, and leaves the module as it is. A
   * kernel without {@code spirv.entry_point_abi} gets one from its {@code known_block_size}. Unless
   * its arguments say otherwise, argument i has binding i of set 0.
   *
   * @throws MlirException if an op cannot be lowered for the target; it says why
   */
  public static SpirvModuleOp lower(
      GPUModuleOp module, TargetEnvironment target, SpirvOptions options) {
    SpirvConversion conversion = conversionFor(module, target, options);
    SpirvModuleOp lowered = emptyModule(module, target, options);
    try {
      new Job(module, lowered, conversion).run();
      return lowered;
    } catch (MlirException e) {
      lowered.erase();
      throw e;
    }
  }

  private static SpirvConversion conversionFor(
      GPUModuleOp module, TargetEnvironment target, SpirvOptions options) {
    if (target.attribute().triple().capabilities().stream()
        .noneMatch(listed -> listed == Capability.KERNEL || listed == Capability.SHADER)) {
      throw module.error("its target needs the capability Shader or Kernel");
    }
    return new SpirvConversion(new SpirvTypeConverter(module.context(), target, options)).withAll();
  }

  private static SpirvModuleOp emptyModule(
      GPUModuleOp module, TargetEnvironment target, SpirvOptions options) {
    Builder builder = Builder.before(module).locateAt(module);
    OpState state =
        builder
            .state("spirv.module")
            .setProperty("sym_name", "__spv__" + module.name())
            .setProperty("memory_model", target.memoryModel())
            .setProperty("addressing_model", target.addressingModel(options.use64BitIndex()));
    state.addRegion();
    SpirvModuleOp lowered = (SpirvModuleOp) builder.create(state);
    TargetEnvAttr listed = listedTarget(module);
    lowered.setAttribute(
        TargetEnvAttr.NAME, listed != null ? listed : module.attribute(TargetEnvAttr.NAME));
    return lowered;
  }

  /** An attribution or a stack buffer need not name its memory space. */
  private static void nameLocalSpaces(Operation op) {
    if (op instanceof GPUFuncOp function) {
      function.workgroupAttributions().forEach(buffer -> nameSpace(buffer, AddressSpace.WORKGROUP));
      function.privateAttributions().forEach(buffer -> nameSpace(buffer, AddressSpace.PRIVATE));
    } else if (op instanceof AllocaOp stack) {
      nameSpace(stack.memref(), AddressSpace.PRIVATE);
    }
  }

  private static void nameSpace(Value buffer, AddressSpace space) {
    if (buffer.type() instanceof MemRefType type && type.memorySpace() == null) {
      buffer.setType(type.withMemorySpace(space.attribute(type.context())));
    }
  }

  /**
   * An OpenCL runtime finds the code in the module, so launches need only an empty function to
   * name.
   */
  private static void leaveSignature(GPUFuncOp function) {
    if (function.isKernel()) {
      Func.function(
              Builder.before(function).locateAt(function),
              function.name(),
              function.type().inputs(),
              List.of(),
              (_, _) -> List.of())
          .setAttribute(Gpu.KERNEL, UnitAttr.get(function.context()));
    }
    function.erase();
  }
}
