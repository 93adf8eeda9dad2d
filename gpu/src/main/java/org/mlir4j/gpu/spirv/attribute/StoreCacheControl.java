package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** How a store uses a cache. */
@Enumeration(attribute = "spirv.store_cache_control", specified = true, width = 32)
public enum StoreCacheControl {
  UNCACHED,
  WRITE_THROUGH,
  WRITE_BACK,
  STREAMING;

  @Override
  public String toString() {
    return StoreCacheControlCases.DEFINITION.keyword(this);
  }
}
