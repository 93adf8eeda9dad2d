package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** A set of invocations. */
@Enumeration(attribute = "spirv.scope", specified = true, width = 32)
public enum Scope {
  CROSS_DEVICE,
  DEVICE,
  WORKGROUP,
  SUBGROUP,
  INVOCATION,
  @Needs("1.5 VulkanMemoryModel")
  QUEUE_FAMILY,
  @Case(keyword = "ShaderCallKHR")
  @Needs("RayTracingKHR")
  SHADER_CALL_KHR;

  @Override
  public String toString() {
    return ScopeCases.DEFINITION.keyword(this);
  }
}
