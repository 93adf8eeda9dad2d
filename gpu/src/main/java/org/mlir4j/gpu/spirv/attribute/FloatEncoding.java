package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** A float format other than IEEE 754's. */
@Enumeration(attribute = "spirv.f_p_encoding", specified = true, width = 32)
public enum FloatEncoding {
  @Case(keyword = "BFloat16KHR")
  @Needs("BFloat16TypeKHR")
  BFLOAT16_KHR;

  @Override
  public String toString() {
    return FloatEncodingCases.DEFINITION.keyword(this);
  }
}
