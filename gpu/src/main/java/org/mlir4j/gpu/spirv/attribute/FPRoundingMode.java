package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** How a conversion rounds: to even, to zero, up or down. */
@Enumeration(attribute = "spirv.fp_rounding_mode", specified = true, width = 32)
public enum FPRoundingMode {
  @Case(keyword = "RTE")
  RTE,
  @Case(keyword = "RTZ")
  RTZ,
  @Case(keyword = "RTP")
  RTP,
  @Case(keyword = "RTN")
  RTN;

  @Override
  public String toString() {
    return FPRoundingModeCases.DEFINITION.keyword(this);
  }
}
