/** The rules by which invocations see each other's writes. */
@Enumeration(attribute = "spirv.memory_model", verbatim = true, width = 32)
public enum MemoryModel {
@Needs("Shader") Simple,
@Needs("Shader") GLSL450,
@Needs("Kernel") OpenCL,
@Needs("SPV_KHR_vulkan_memory_model VulkanMemoryModel") Vulkan
}
