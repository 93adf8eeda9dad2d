/** The shape of an image. */
@Enumeration(attribute = "spirv.dim", verbatim = true, width = 32)
public enum ImageDim {
@Needs("Image1D|Sampled1D") Dim1D,
@Needs("ImageMSArray|Kernel|Shader") Dim2D,
Dim3D,
@Needs("ImageCubeArray|Shader") Cube,
@Needs("ImageRect|SampledRect") Rect,
@Needs("ImageBuffer|SampledBuffer") Buffer,
@Needs("InputAttachment") SubpassData
}
