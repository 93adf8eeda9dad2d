package org.mlir4j.gpu.spirv.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** The memory that a pointer points into. */
@Enumeration(attribute = "spirv.storage_class", specified = true, width = 32)
public enum StorageClass {
  UNIFORM_CONSTANT,
  INPUT,
  @Needs("Shader")
  UNIFORM,
  @Needs("Shader")
  OUTPUT,
  WORKGROUP,
  CROSS_WORKGROUP,
  @Needs("Shader|VectorComputeINTEL")
  PRIVATE,
  FUNCTION,
  @Needs("GenericPointer")
  GENERIC,
  @Needs("Shader")
  PUSH_CONSTANT,
  @Needs("AtomicStorage")
  ATOMIC_COUNTER,
  IMAGE,
  @Needs("SPV_KHR_storage_buffer_storage_class|SPV_KHR_variable_pointers Shader")
  STORAGE_BUFFER,
  @Case(keyword = "CallableDataKHR", value = 5328)
  @Needs("+RayTracingKHR|RayTracingNV")
  CALLABLE_DATA_KHR,
  @Case(keyword = "IncomingCallableDataKHR")
  @Needs("+RayTracingKHR|RayTracingNV")
  INCOMING_CALLABLE_DATA_KHR,
  @Case(keyword = "RayPayloadKHR", value = 5338)
  @Needs("+RayTracingKHR|RayTracingNV")
  RAY_PAYLOAD_KHR,
  @Case(keyword = "HitAttributeKHR")
  @Needs("+RayTracingKHR|RayTracingNV")
  HIT_ATTRIBUTE_KHR,
  @Case(keyword = "IncomingRayPayloadKHR", value = 5342)
  @Needs("+RayTracingKHR|RayTracingNV")
  INCOMING_RAY_PAYLOAD_KHR,
  @Case(keyword = "ShaderRecordBufferKHR")
  @Needs("+RayTracingKHR|RayTracingNV")
  SHADER_RECORD_BUFFER_KHR,
  @Case(5349)
  @Needs("+PhysicalStorageBufferAddresses")
  PHYSICAL_STORAGE_BUFFER,
  @Case(keyword = "TaskPayloadWorkgroupEXT", value = 5402)
  @Needs("1.4 +MeshShadingEXT")
  TASK_PAYLOAD_WORKGROUP_EXT,
  @Case(keyword = "CodeSectionINTEL", value = 5605)
  @Needs("+FunctionPointersINTEL")
  CODE_SECTION_INTEL,
  @Case(keyword = "DeviceOnlyINTEL", value = 5936)
  @Needs("+USMStorageClassesINTEL")
  DEVICE_ONLY_INTEL,
  @Case(keyword = "HostOnlyINTEL")
  @Needs("+USMStorageClassesINTEL")
  HOST_ONLY_INTEL;

  private static final AttributeKind<StorageClass> KIND =
      StorageClassCases.DEFINITION.kind(StorageClass.class);

  /** The class that an attribute such as a memref's memory space names, if it names one. */
  public static @Nullable StorageClass of(@Nullable Attribute attribute) {
    return attribute != null && KIND.accepts(attribute) ? KIND.decode(attribute) : null;
  }

  /** This as {@code #spirv.storage_class}. */
  public Attribute attribute(Context context) {
    return KIND.encode(context, this);
  }

  @Override
  public String toString() {
    return StorageClassCases.DEFINITION.keyword(this);
  }
}
