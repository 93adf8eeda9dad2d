package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** How an integer holds the lanes of a dot product. */
@Enumeration(attribute = "spirv.packed_vector_format", specified = true, width = 32)
public enum PackedVectorFormat {
  @Needs("1.6 SPV_KHR_integer_dot_product")
  PACKED_VECTOR_FORMAT4X8_BIT;

  @Override
  public String toString() {
    return PackedVectorFormatCases.DEFINITION.keyword(this);
  }
}
