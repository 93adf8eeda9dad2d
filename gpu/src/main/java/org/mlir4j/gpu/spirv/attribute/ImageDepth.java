package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** Whether an image holds depths. */
@Enumeration(attribute = "spirv.image_depth_info", specified = true, width = 32)
public enum ImageDepth {
  NO_DEPTH,
  IS_DEPTH,
  DEPTH_UNKNOWN;

  @Override
  public String toString() {
    return ImageDepthCases.DEFINITION.keyword(this);
  }
}
