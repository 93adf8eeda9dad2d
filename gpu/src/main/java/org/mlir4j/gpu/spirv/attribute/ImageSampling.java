/** How many samples a texel has. */
@Enumeration(attribute = "spirv.image_sampling_info", verbatim = true, width = 32)
public enum ImageSampling {
SingleSampled,
MultiSampled
}
