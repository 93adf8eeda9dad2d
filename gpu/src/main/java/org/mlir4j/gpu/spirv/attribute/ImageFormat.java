package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** How the texels of an image are stored. */
@Enumeration(attribute = "spirv.image_format", specified = true, width = 32)
public enum ImageFormat {
  UNKNOWN,
  @Needs("Shader")
  RGBA32F,
  @Needs("Shader")
  RGBA16F,
  @Needs("Shader")
  R32F,
  @Needs("Shader")
  RGBA8,
  @Needs("Shader")
  RGBA8_SNORM,
  @Needs("StorageImageExtendedFormats")
  RG32F,
  @Needs("StorageImageExtendedFormats")
  RG16F,
  @Needs("StorageImageExtendedFormats")
  R11F_G11F_B10F,
  @Needs("StorageImageExtendedFormats")
  R16F,
  @Needs("StorageImageExtendedFormats")
  RGBA16,
  @Case(keyword = "Rgb10A2")
  @Needs("StorageImageExtendedFormats")
  RGB10A2,
  @Needs("StorageImageExtendedFormats")
  RG16,
  @Needs("StorageImageExtendedFormats")
  RG8,
  @Needs("StorageImageExtendedFormats")
  R16,
  @Needs("StorageImageExtendedFormats")
  R8,
  @Needs("StorageImageExtendedFormats")
  RGBA16_SNORM,
  @Needs("StorageImageExtendedFormats")
  RG16_SNORM,
  @Needs("StorageImageExtendedFormats")
  RG8_SNORM,
  @Needs("StorageImageExtendedFormats")
  R16_SNORM,
  @Needs("StorageImageExtendedFormats")
  R8_SNORM,
  @Needs("Shader")
  RGBA32I,
  @Needs("Shader")
  RGBA16I,
  @Needs("Shader")
  RGBA8I,
  @Needs("Shader")
  R32I,
  @Needs("StorageImageExtendedFormats")
  RG32I,
  @Needs("StorageImageExtendedFormats")
  RG16I,
  @Needs("StorageImageExtendedFormats")
  RG8I,
  @Needs("StorageImageExtendedFormats")
  R16I,
  @Needs("StorageImageExtendedFormats")
  R8I,
  @Needs("Shader")
  RGBA32UI,
  @Needs("Shader")
  RGBA16UI,
  @Needs("Shader")
  RGBA8UI,
  @Needs("Shader")
  R32UI,
  @Needs("StorageImageExtendedFormats")
  RGB10A2UI,
  @Needs("StorageImageExtendedFormats")
  RG32UI,
  @Needs("StorageImageExtendedFormats")
  RG16UI,
  @Needs("StorageImageExtendedFormats")
  RG8UI,
  @Needs("StorageImageExtendedFormats")
  R16UI,
  @Needs("StorageImageExtendedFormats")
  R8UI,
  @Needs("Int64ImageEXT")
  R64UI,
  @Needs("Int64ImageEXT")
  R64I;

  @Override
  public String toString() {
    return ImageFormatCases.DEFINITION.keyword(this);
  }
}
