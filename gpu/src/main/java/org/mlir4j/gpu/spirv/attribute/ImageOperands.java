/** Which further operands an image instruction has. */
@Enumeration(attribute = "spirv.image_operands", verbatim = true, width = 32, flags = true, none = "None", separator = "|")
public enum ImageOperands {
@Needs("Shader") Bias,
Lod,
Grad,
ConstOffset,
@Needs("ImageGatherExtended") Offset,
@Needs("ImageGatherExtended") ConstOffsets,
Sample,
@Needs("MinLod") MinLod,
@Needs("1.5 VulkanMemoryModel") MakeTexelAvailable,
@Needs("1.5 VulkanMemoryModel") MakeTexelVisible,
@Needs("1.5 VulkanMemoryModel") NonPrivateTexel,
@Needs("1.5 VulkanMemoryModel") VolatileTexel,
@Needs("1.4") SignExtend,
@Case(65536) Offsets,
@Case(8192) @Needs("1.4") ZeroExtend,
@Needs("1.6") Nontemporal
}
