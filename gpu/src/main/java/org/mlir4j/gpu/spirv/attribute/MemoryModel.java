package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** The rules by which invocations see each other's writes. */
@Enumeration(attribute = "spirv.memory_model", specified = true, width = 32)
public enum MemoryModel {
  @Needs("Shader")
  SIMPLE,
  @Case(keyword = "GLSL450")
  @Needs("Shader")
  GLSL450,
  @Case(keyword = "OpenCL")
  @Needs("Kernel")
  OPENCL,
  @Needs("SPV_KHR_vulkan_memory_model VulkanMemoryModel")
  VULKAN;

  @Override
  public String toString() {
    return MemoryModelCases.DEFINITION.keyword(this);
  }
}
