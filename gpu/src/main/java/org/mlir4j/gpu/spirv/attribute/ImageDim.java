package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** The shape of an image. */
@Enumeration(attribute = "spirv.dim", specified = true, width = 32)
public enum ImageDim {
  @Case(keyword = "Dim1D")
  @Needs("Image1D|Sampled1D")
  DIM1D,
  @Case(keyword = "Dim2D")
  @Needs("ImageMSArray|Kernel|Shader")
  DIM2D,
  @Case(keyword = "Dim3D")
  DIM3D,
  @Needs("ImageCubeArray|Shader")
  CUBE,
  @Needs("ImageRect|SampledRect")
  RECT,
  @Needs("ImageBuffer|SampledBuffer")
  BUFFER,
  @Needs("InputAttachment")
  SUBPASS_DATA;

  @Override
  public String toString() {
    return ImageDimCases.DEFINITION.keyword(this);
  }
}
