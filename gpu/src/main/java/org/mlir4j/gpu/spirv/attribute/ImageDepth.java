/** Whether an image holds depths. */
@Enumeration(attribute = "spirv.image_depth_info", verbatim = true, width = 32)
public enum ImageDepth {
NoDepth,
IsDepth,
DepthUnknown
}
