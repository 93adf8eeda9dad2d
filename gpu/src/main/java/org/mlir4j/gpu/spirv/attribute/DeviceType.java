package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** What kind of device a target is. */
@Enumeration(attribute = "spirv.device_type", specified = true, width = 32)
public enum DeviceType {
  @Case(keyword = "CPU")
  CPU,
  @Case(keyword = "DiscreteGPU")
  DISCRETE_GPU,
  @Case(keyword = "IntegratedGPU")
  INTEGRATED_GPU,
  OTHER,
  @Case(0xFFFFFFFFL)
  UNKNOWN;

  @Override
  public String toString() {
    return DeviceTypeCases.DEFINITION.keyword(this);
  }
}
