package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** What a float instruction may assume. */
@Enumeration(
    attribute = "spirv.fastmath_mode",
    specified = true,
    width = 32,
    flags = true,
    none = "None",
    separator = "|")
public enum FPFastMathMode {
  @Case(keyword = "NotNaN")
  NOT_NAN,
  NOT_INF,
  @Case(keyword = "NSZ")
  NSZ,
  ALLOW_RECIP,
  FAST,
  @Case(keyword = "AllowContractFastINTEL", value = 65536)
  @Needs("FPFastMathModeINTEL")
  ALLOW_CONTRACT_FAST_INTEL,
  @Case(keyword = "AllowReassocINTEL")
  @Needs("FPFastMathModeINTEL")
  ALLOW_REASSOC_INTEL;

  @Override
  public String toString() {
    return FPFastMathModeCases.DEFINITION.keyword(this);
  }
}
