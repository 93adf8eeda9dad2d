package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** How many samples a texel has. */
@Enumeration(attribute = "spirv.image_sampling_info", specified = true, width = 32)
public enum ImageSampling {
  SINGLE_SAMPLED,
  MULTI_SAMPLED;

  @Override
  public String toString() {
    return ImageSamplingCases.DEFINITION.keyword(this);
  }
}
