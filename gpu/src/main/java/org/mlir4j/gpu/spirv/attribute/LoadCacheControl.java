package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** How a load uses a cache. */
@Enumeration(attribute = "spirv.load_cache_control", specified = true, width = 32)
public enum LoadCacheControl {
  UNCACHED,
  CACHED,
  STREAMING,
  INVALIDATE_AFTER_R,
  CONST_CACHED;

  @Override
  public String toString() {
    return LoadCacheControlCases.DEFINITION.keyword(this);
  }
}
