package org.mlir4j.gpu.kernel;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.RemFOp;
import org.mlir4j.dialects.scf.ExecuteRegionOp;
import org.mlir4j.dialects.scf.transform.LiftCfToScf;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.math.MathExpansion;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.TargetEnvironment;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.Extension;
import org.mlir4j.gpu.spirv.attribute.ResourceLimitsAttr;
import org.mlir4j.gpu.spirv.attribute.TargetEnvAttr;
import org.mlir4j.gpu.spirv.attribute.Version;
import org.mlir4j.gpu.spirv.conversion.GpuToSpirv;
import org.mlir4j.gpu.spirv.conversion.SpirvOptions;
import org.mlir4j.gpu.spirv.op.GlobalVariableOp;
import org.mlir4j.gpu.spirv.op.SpirvModuleOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Lowers the launches and structured ops of a module to one {@code spirv.module} for Vulkan 1.1.
 * The host code stays, and launches its kernels.
 */
@PassDef(value = "gpu-lower-to-spirv", on = "builtin.module")
public record SpirvKernels(
    @Option(value = "The threads of a subgroup, which shuffles need", byDefault = "32")
        int subgroupSize)
    implements Pass {
  /** The capability for each bit of the subgroup operations that a Vulkan device reports. */
  public static final List<Capability> SUBGROUP_CAPABILITIES =
      List.of(
          Capability.GROUP_NON_UNIFORM,
          Capability.GROUP_NON_UNIFORM_VOTE,
          Capability.GROUP_NON_UNIFORM_ARITHMETIC,
          Capability.GROUP_NON_UNIFORM_BALLOT,
          Capability.GROUP_NON_UNIFORM_SHUFFLE,
          Capability.GROUP_NON_UNIFORM_SHUFFLE_RELATIVE,
          Capability.GROUP_NON_UNIFORM_CLUSTERED);

  /** What Vulkan 1.1 allows a device to have. The module states those that it uses. */
  private static final List<Capability> OPTIONAL =
      Stream.concat(
              Stream.of(
                  Capability.SHADER,
                  Capability.INT8,
                  Capability.INT16,
                  Capability.INT64,
                  Capability.FLOAT16,
                  Capability.FLOAT64,
                  Capability.INT64_ATOMICS,
                  Capability.STORAGE_BUFFER8_BIT_ACCESS,
                  Capability.STORAGE_BUFFER16_BIT_ACCESS),
              SUBGROUP_CAPABILITIES.stream())
          .toList();

  private static final Set<String> EXACT =
      Set.of("spirv.FAdd", "spirv.FSub", "spirv.FMul", "spirv.FDiv", "spirv.GL.Fma");

  @Override
  public void run(Operation module, PassContext context) {
    var _ = lower(KernelPreparation.outlineAll(module, Target.SPIRV), OPTIONAL, subgroupSize);
  }

  /**
   * Builds, before a module of outlined kernels, their SPIR-V for a device with these capabilities.
   */
  public static SpirvModuleOp lower(
      GPUModuleOp original, List<Capability> capabilities, int subgroupSize) {
    GPUModuleOp module = (GPUModuleOp) Builder.before(original).insert(original.deepCopy());
    for (GPUFuncOp kernel : module.findAll(GPUFuncOp.class)) {
      if (kernel.knownBlockSize() == null) {
        throw kernel.error("SPIR-V needs a constant number of threads in a block");
      }
    }
    KernelPreparation.simplify(module);
    restrict(module);
    TargetEnvAttr target = target(module.context(), capabilities, subgroupSize);
    SpirvModuleOp lowered =
        GpuToSpirv.lower(
            module, new TargetEnvironment(target), new SpirvOptions(true, false, false));
    lowered.setAttribute(TargetEnvAttr.NAME, target);
    Pipeline.parse("spirv-lower-abi-attrs,spirv-update-vce").run(lowered);
    lowered.setAttribute(TargetEnvAttr.NAME, null);
    decorate(lowered);
    module.erase();
    return lowered;
  }

  /**
   * Vulkan takes only structured control flow, and its own functions of floats are few and coarse.
   */
  private static void restrict(GPUModuleOp module) {
    module
        .findAll(ExecuteRegionOp.class)
        .reversed()
        .forEach(holder -> LiftCfToScf.lift(holder.regionAt(0)));
    Rewriter rewriter = new Rewriter(module.context());
    for (Operation op : module.findAll(Operation.class)) {
      if (op instanceof RemFOp) {
        rewriter.replace(
            op,
            LongDivision.remainder(
                rewriter.insertBefore(op).locateAt(op), op.operandAt(0), op.operandAt(1)));
      } else if (MathExpansion.knows(op.opName())) {
        rewriter.replaceIfPresent(
            op, MathExpansion.expand(rewriter.insertBefore(op).locateAt(op), op));
      }
    }
    Pipeline.parse("arith-expand,canonicalize,cse").run(module);
    AtomicLoops.expand(module);
    // A constant that was folded has lost its place, which an error would need.
    module.walk(op -> {
      if (op.has(ConstantLike.class) && op.isUsed()) {
        op.setLocation(op.resultAt(0).users().getFirst().location());
      }
    });
  }

  /**
   * Two memrefs may be views of one buffer, and a driver would otherwise reorder arithmetic on
   * floats.
   */
  private static void decorate(SpirvModuleOp module) {
    Attribute present = UnitAttr.get(module.context());
    module.walk(op -> {
      if (op instanceof GlobalVariableOp && op.attribute("binding") != null) {
        op.setAttribute("aliased", present);
      } else if (EXACT.contains(op.opName())) {
        op.setAttribute("no_contraction", present);
      }
    });
  }

  private static TargetEnvAttr target(
      Context context, List<Capability> capabilities, int subgroupSize) {
    ResourceLimitsAttr least = ResourceLimitsAttr.minimal(context);
    return TargetEnvAttr.of(
        Spirv.verCapExtAttr(
            context, Version.V_1_3, capabilities, List.of(Extension.SPV_KHR_8bit_storage)),
        Spirv.resourceLimitsAttr(
            context,
            least.maxComputeSharedMemorySize(),
            least.maxComputeWorkgroupInvocations(),
            least.maxComputeWorkgroupSize(),
            subgroupSize,
            null,
            null,
            null,
            null));
  }
}
