package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Who makes a target. */
@Enumeration(attribute = "spirv.vendor", specified = true, width = 32)
public enum Vendor {
  @Case(keyword = "AMD")
  AMD,
  APPLE,
  @Case(keyword = "ARM")
  ARM,
  BROADCOM,
  IMAGINATION,
  INTEL,
  @Case(keyword = "NVIDIA")
  NVIDIA,
  QUALCOMM,
  SWIFT_SHADER,
  @Case(0xFFFFFFFFL)
  UNKNOWN;

  @Override
  public String toString() {
    return VendorCases.DEFINITION.keyword(this);
  }
}
