/** A set of invocations. */
@Enumeration(attribute = "spirv.scope", verbatim = true, width = 32)
public enum Scope {
CrossDevice,
Device,
Workgroup,
Subgroup,
Invocation,
@Needs("1.5 VulkanMemoryModel") QueueFamily,
@Needs("RayTracingKHR") ShaderCallKHR
}
