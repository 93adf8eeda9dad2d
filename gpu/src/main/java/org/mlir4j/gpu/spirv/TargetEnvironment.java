package org.mlir4j.gpu.spirv;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.AddressingModel;
import org.mlir4j.gpu.spirv.attribute.Availability;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.ExecutionModel;
import org.mlir4j.gpu.spirv.attribute.Extension;
import org.mlir4j.gpu.spirv.attribute.MemoryModel;
import org.mlir4j.gpu.spirv.attribute.ResourceLimitsAttr;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.attribute.TargetEnvAttr;
import org.mlir4j.gpu.spirv.attribute.Version;
import org.mlir4j.gpu.spirv.op.GlobalVariableOp;
import org.mlir4j.gpu.spirv.op.SpirvOp;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.gpu.spirv.type.TypeAvailability;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.trait.SymbolScope;

/** What a target allows: all that its attribute lists, and all that follows from that. */
public final class TargetEnvironment {
  private final TargetEnvAttr attribute;
  private final Version version;
  private final Map<Type, Boolean> allowedTypes = new ConcurrentHashMap<>();
  private final Set<Capability> capabilities = EnumSet.noneOf(Capability.class);
  private final Set<Extension> extensions = EnumSet.noneOf(Extension.class);

  /** The target that an attribute describes. */
  public TargetEnvironment(TargetEnvAttr attribute) {
    this.attribute = attribute;
    version = attribute.triple().version();
    extensions.addAll(attribute.triple().extensions());
    for (Capability capability : attribute.triple().capabilities()) {
      capabilities.add(capability);
      capabilities.addAll(capability.implied());
    }
  }

  /**
   * The {@code spirv.target_env} of the nearest symbol table that has one, from this op outward.
   */
  public static @Nullable TargetEnvAttr lookUp(Operation from) {
    for (Operation op = from; op != null; op = op.parentOp()) {
      if (op.attribute(TargetEnvAttr.NAME) instanceof TargetEnvAttr found
          && op.has(SymbolScope.class)) {
        return found;
      }
    }
    return null;
  }

  /** The target that {@link #lookUp} finds, or else SPIR-V 1.0 with the Shader capability. */
  public static TargetEnvironment lookUpOrDefault(Operation from) {
    TargetEnvAttr found = lookUp(from);
    Context context = from.context();
    return new TargetEnvironment(
        found != null
            ? found
            : TargetEnvAttr.of(
                Spirv.verCapExtAttr(context, Version.V_1_0, List.of(Capability.SHADER), List.of()),
                ResourceLimitsAttr.minimal(context)));
  }

  /** The attribute that describes it. */
  public TargetEnvAttr attribute() {
    return attribute;
  }

  /** Its version of SPIR-V. */
  public Version version() {
    return version;
  }

  /** Whether it has a capability, or one that implies it. */
  public boolean allows(Capability capability) {
    return capabilities.contains(capability);
  }

  /** Whether it has an extension, or a version that includes it. */
  public boolean allows(Extension extension) {
    return extensions.contains(extension) || extension.isPartOf(version);
  }

  /** Whether it has all that is asked. */
  public boolean allows(Availability asked) {
    return asked.isAlways()
        || (version.isAtLeast(asked.minimum())
            && asked.maximum().isAtLeast(version)
            && asked.extensions().stream()
                .allMatch(choices -> choices.stream().anyMatch(this::allows))
            && asked.capabilities().stream()
                .allMatch(choices -> choices.stream().anyMatch(this::allows)));
  }

  /** Whether values of a type may be used, or kept in a class of memory if one is given. */
  public boolean allows(Type type, @Nullable StorageClass storage) {
    Boolean known = storage == null ? allowedTypes.get(type) : null;
    if (known == null) {
      known = SpirvType.isValid(type) && allows(TypeAvailability.of(type, storage));
      if (storage == null) {
        allowedTypes.put(type, known);
      }
    }
    return known;
  }

  /** Whether an op of the spirv dialect may be used, with its types. */
  public boolean allows(Operation op) {
    if (!(op instanceof SpirvOp own) || !allows(own.availability())) {
      return false;
    }
    for (int i = 0; i < op.operandCount(); i++) {
      if (!allows(op.operandAt(i).type(), null)) {
        return false;
      }
    }
    for (int i = 0; i < op.resultCount(); i++) {
      if (!allows(op.resultAt(i).type(), null)) {
        return false;
      }
    }
    return !(op instanceof GlobalVariableOp variable) || allows(variable.type(), null);
  }

  /** The addressing model of a module for this target. */
  public AddressingModel addressingModel(boolean wideAddresses) {
    for (Capability capability : attribute.triple().capabilities()) {
      if (capability == Capability.KERNEL) {
        return wideAddresses ? AddressingModel.PHYSICAL64 : AddressingModel.PHYSICAL32;
      }
      if (capability == Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES) {
        return AddressingModel.PHYSICAL_STORAGE_BUFFER64;
      }
    }
    return AddressingModel.LOGICAL;
  }

  /** Whether its kernels are OpenCL's and not Vulkan's. Throws if it has neither. */
  public boolean isOpenCl() {
    for (Capability capability : attribute.triple().capabilities()) {
      if (capability == Capability.KERNEL || capability == Capability.SHADER) {
        return capability == Capability.KERNEL;
      }
    }
    throw MlirException.of("the target needs the Shader or the Kernel capability");
  }

  /** The memory model of a module for this target. */
  public MemoryModel memoryModel() {
    return isOpenCl() ? MemoryModel.OPENCL : MemoryModel.GLSL450;
  }

  /** The execution model of a kernel for this target. */
  public ExecutionModel executionModel() {
    return isOpenCl() ? ExecutionModel.KERNEL : ExecutionModel.GL_COMPUTE;
  }
}
