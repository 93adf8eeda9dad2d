/** The memory that a pointer points into. */
@Enumeration(attribute = "spirv.storage_class", verbatim = true, width = 32)
public enum StorageClass {
UniformConstant,
Input,
@Needs("Shader") Uniform,
@Needs("Shader") Output,
Workgroup,
CrossWorkgroup,
@Needs("Shader|VectorComputeINTEL") Private,
Function,
@Needs("GenericPointer") Generic,
@Needs("Shader") PushConstant,
@Needs("AtomicStorage") AtomicCounter,
Image,
@Needs("SPV_KHR_storage_buffer_storage_class|SPV_KHR_variable_pointers Shader") StorageBuffer,
@Case(5328) @Needs("+RayTracingKHR|RayTracingNV") CallableDataKHR,
@Needs("+RayTracingKHR|RayTracingNV") IncomingCallableDataKHR,
@Case(5338) @Needs("+RayTracingKHR|RayTracingNV") RayPayloadKHR,
@Needs("+RayTracingKHR|RayTracingNV") HitAttributeKHR,
@Case(5342) @Needs("+RayTracingKHR|RayTracingNV") IncomingRayPayloadKHR,
@Needs("+RayTracingKHR|RayTracingNV") ShaderRecordBufferKHR,
@Case(5349) @Needs("+PhysicalStorageBufferAddresses") PhysicalStorageBuffer,
@Case(5402) @Needs("1.4 +MeshShadingEXT") TaskPayloadWorkgroupEXT,
@Case(5605) @Needs("+FunctionPointersINTEL") CodeSectionINTEL,
@Case(5936) @Needs("+USMStorageClassesINTEL") DeviceOnlyINTEL,
@Needs("+USMStorageClassesINTEL") HostOnlyINTEL;

private static final AttributeKind<StorageClass> KIND = StorageClassCases.DEFINITION.kind(StorageClass.class);
/** The class that an attribute such as a memref's memory space names, if it names one. */
public static @Nullable StorageClass of(@Nullable Attribute attribute) { return attribute != null && KIND.accepts(attribute) ? KIND.decode(attribute) : null; }
/** This as {@code #spirv.storage_class}. */
public Attribute attribute(Context context) { return KIND.encode(context, this); }
}
