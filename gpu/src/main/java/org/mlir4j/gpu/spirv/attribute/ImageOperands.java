package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Which further operands an image instruction has. */
@Enumeration(
    attribute = "spirv.image_operands",
    specified = true,
    width = 32,
    flags = true,
    none = "None",
    separator = "|")
public enum ImageOperands {
  @Needs("Shader")
  BIAS,
  LOD,
  GRAD,
  CONST_OFFSET,
  @Needs("ImageGatherExtended")
  OFFSET,
  @Needs("ImageGatherExtended")
  CONST_OFFSETS,
  SAMPLE,
  @Needs("MinLod")
  MIN_LOD,
  @Needs("1.5 VulkanMemoryModel")
  MAKE_TEXEL_AVAILABLE,
  @Needs("1.5 VulkanMemoryModel")
  MAKE_TEXEL_VISIBLE,
  @Needs("1.5 VulkanMemoryModel")
  NON_PRIVATE_TEXEL,
  @Needs("1.5 VulkanMemoryModel")
  VOLATILE_TEXEL,
  @Needs("1.4")
  SIGN_EXTEND,
  @Case(65536)
  OFFSETS,
  @Case(8192)
  @Needs("1.4")
  ZERO_EXTEND,
  @Needs("1.6")
  NONTEMPORAL;

  @Override
  public String toString() {
    return ImageOperandsCases.DEFINITION.keyword(this);
  }
}
