package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Whether a symbol is given to other modules or taken from one. */
@Enumeration(attribute = "spirv.linkage_type", specified = true, width = 32)
public enum LinkageType {
  @Needs("Linkage")
  EXPORT,
  @Needs("Linkage")
  IMPORT,
  @Case(keyword = "LinkOnceODR")
  @Needs("SPV_KHR_linkonce_odr Linkage")
  LINK_ONCE_ODR;

  @Override
  public String toString() {
    return LinkageTypeCases.DEFINITION.keyword(this);
  }
}
