package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** What pointers are. */
@Enumeration(attribute = "spirv.addressing_model", specified = true, width = 32)
public enum AddressingModel {
  LOGICAL,
  @Needs("Addresses")
  PHYSICAL32,
  @Needs("Addresses")
  PHYSICAL64,
  @Case(5348)
  @Needs("+PhysicalStorageBufferAddresses")
  PHYSICAL_STORAGE_BUFFER64;

  @Override
  public String toString() {
    return AddressingModelCases.DEFINITION.keyword(this);
  }
}
