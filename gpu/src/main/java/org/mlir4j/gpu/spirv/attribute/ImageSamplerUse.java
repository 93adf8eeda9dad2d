package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** Whether an image is read through a sampler. */
@Enumeration(attribute = "spirv.image_sampler_use_info", specified = true, width = 32)
public enum ImageSamplerUse {
  SAMPLER_UNKNOWN,
  NEED_SAMPLER,
  NO_SAMPLER;

  @Override
  public String toString() {
    return ImageSamplerUseCases.DEFINITION.keyword(this);
  }
}
