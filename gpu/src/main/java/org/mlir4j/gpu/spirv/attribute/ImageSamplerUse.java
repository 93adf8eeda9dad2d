/** Whether an image is read through a sampler. */
@Enumeration(attribute = "spirv.image_sampler_use_info", verbatim = true, width = 32)
public enum ImageSamplerUse {
SamplerUnknown,
NeedSampler,
NoSampler
}
