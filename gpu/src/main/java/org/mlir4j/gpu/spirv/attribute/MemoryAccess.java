/** How a load or a store is done. */
@Enumeration(attribute = "spirv.memory_access", verbatim = true, width = 32, flags = true, none = "None", separator = "|")
public enum MemoryAccess {
Volatile,
Aligned,
Nontemporal,
@Needs("1.5 VulkanMemoryModel") MakePointerAvailable,
@Needs("1.5 VulkanMemoryModel") MakePointerVisible,
@Needs("1.5 VulkanMemoryModel") NonPrivatePointer,
@Case(65536) @Needs("+MemoryAccessAliasingINTEL") AliasScopeINTELMask,
@Needs("+MemoryAccessAliasingINTEL") NoAliasINTELMask
}
