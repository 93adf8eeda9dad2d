package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** How accesses through a pointer use one level of cache. */
@Format("`<` struct(params) `>`")
public abstract class CacheControl extends DialectAttribute {
  @Property(name = "cache_level")
  public abstract int level();

  /** For loads. */
  @AttributeDef("spirv.cache_control_load_intel")
  public abstract static class CacheControlLoadAttr extends CacheControl {
    @Property(name = "load_cache_control", value = OfLoads.class)
    public abstract LoadCacheControl control();
  }

  /** For stores. */
  @AttributeDef("spirv.cache_control_store_intel")
  public abstract static class CacheControlStoreAttr extends CacheControl {
    @Property(name = "store_cache_control", value = OfStores.class)
    public abstract StoreCacheControl control();
  }

  static final class OfLoads extends Enumerants.Bare<LoadCacheControl> {
    OfLoads() {
      super(LoadCacheControl.class);
    }
  }

  static final class OfStores extends Enumerants.Bare<StoreCacheControl> {
    OfStores() {
      super(StoreCacheControl.class);
    }
  }
}
