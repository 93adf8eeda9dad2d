/** The order that an atomic or a barrier imposes, and on which memory. */
@Enumeration(attribute = "spirv.memory_semantics", verbatim = true, width = 32, flags = true, none = "None", separator = "|")
public enum MemorySemantics {
@Case(2) Acquire,
Release,
AcquireRelease,
SequentiallyConsistent,
@Case(64) @Needs("Shader") UniformMemory,
SubgroupMemory,
WorkgroupMemory,
CrossWorkgroupMemory,
@Needs("AtomicStorage") AtomicCounterMemory,
ImageMemory,
@Needs("1.5 VulkanMemoryModel") OutputMemory,
@Needs("1.5 VulkanMemoryModel") MakeAvailable,
@Needs("1.5 VulkanMemoryModel") MakeVisible,
@Needs("SPV_KHR_vulkan_memory_model VulkanMemoryModel") Volatile
}
