package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** Whether an image has layers. */
@Enumeration(attribute = "spirv.image_arrayed_info", specified = true, width = 32)
public enum ImageArrayed {
  NON_ARRAYED,
  ARRAYED;

  @Override
  public String toString() {
    return ImageArrayedCases.DEFINITION.keyword(this);
  }
}
