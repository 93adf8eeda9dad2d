package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** The order that an atomic or a barrier imposes, and on which memory. */
@Enumeration(
    attribute = "spirv.memory_semantics",
    specified = true,
    width = 32,
    flags = true,
    none = "None",
    separator = "|")
public enum MemorySemantics {
  @Case(2)
  ACQUIRE,
  RELEASE,
  ACQUIRE_RELEASE,
  SEQUENTIALLY_CONSISTENT,
  @Case(64)
  @Needs("Shader")
  UNIFORM_MEMORY,
  SUBGROUP_MEMORY,
  WORKGROUP_MEMORY,
  CROSS_WORKGROUP_MEMORY,
  @Needs("AtomicStorage")
  ATOMIC_COUNTER_MEMORY,
  IMAGE_MEMORY,
  @Needs("1.5 VulkanMemoryModel")
  OUTPUT_MEMORY,
  @Needs("1.5 VulkanMemoryModel")
  MAKE_AVAILABLE,
  @Needs("1.5 VulkanMemoryModel")
  MAKE_VISIBLE,
  @Needs("SPV_KHR_vulkan_memory_model VulkanMemoryModel")
  VOLATILE;

  @Override
  public String toString() {
    return MemorySemanticsCases.DEFINITION.keyword(this);
  }
}
