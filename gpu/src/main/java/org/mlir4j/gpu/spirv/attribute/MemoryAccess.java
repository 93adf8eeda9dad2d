package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** How a load or a store is done. */
@Enumeration(
    attribute = "spirv.memory_access",
    specified = true,
    width = 32,
    flags = true,
    none = "None",
    separator = "|")
public enum MemoryAccess {
  VOLATILE,
  ALIGNED,
  NONTEMPORAL,
  @Needs("1.5 VulkanMemoryModel")
  MAKE_POINTER_AVAILABLE,
  @Needs("1.5 VulkanMemoryModel")
  MAKE_POINTER_VISIBLE,
  @Needs("1.5 VulkanMemoryModel")
  NON_PRIVATE_POINTER,
  @Case(keyword = "AliasScopeINTELMask", value = 65536)
  @Needs("+MemoryAccessAliasingINTEL")
  ALIAS_SCOPE_INTEL_MASK,
  @Case(keyword = "NoAliasINTELMask")
  @Needs("+MemoryAccessAliasingINTEL")
  NO_ALIAS_INTEL_MASK;

  @Override
  public String toString() {
    return MemoryAccessCases.DEFINITION.keyword(this);
  }
}
