/** How a load uses a cache. */
@Enumeration(attribute = "spirv.load_cache_control", verbatim = true, width = 32)
public enum LoadCacheControl {
Uncached,
Cached,
Streaming,
InvalidateAfterR,
ConstCached
}
