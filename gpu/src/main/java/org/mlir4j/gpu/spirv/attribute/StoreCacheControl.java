/** How a store uses a cache. */
@Enumeration(attribute = "spirv.store_cache_control", verbatim = true, width = 32)
public enum StoreCacheControl {
Uncached,
WriteThrough,
WriteBack,
Streaming
}
